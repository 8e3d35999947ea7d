from playwright.sync_api import expect

from ftbl_site.accounts.models import User
from leagues.models import Challenge

PASSWORD = "four-four-two"


def test_on_a_home_network_a_guest_plays_moves_to_his_phone_and_keeps_his_account(
    site, visit, clock
):
    url = site.url.replace("127.0.0.1", "laptop.test")
    laptop, phone = visit(), visit(phone=True)
    laptop.goto(url)
    assert not laptop.evaluate("isSecureContext")
    laptop.get_by_role("button", name="Play now").click()
    expect(laptop.locator("#connection")).to_have_text("Live")
    with laptop.expect_response("**/order/") as order:
        laptop.get_by_role("button", name="Ready").click()
    assert order.value.ok
    clock.advance(3)
    expect(laptop.locator(".stage")).to_have_attribute("data-status", "live")

    laptop.locator(".who").click()
    laptop.get_by_role("button", name="Copy").click()
    phone.goto(laptop.get_by_label("Your link").input_value())
    phone.get_by_role("button", name="Play on as").click()
    phone.locator(".who").click()
    phone.get_by_role("link", name="Choose a name and password").click()
    phone.get_by_label("Name").fill("Sam")
    for box in phone.get_by_label("Password").all():
        box.fill(PASSWORD)
    phone.get_by_role("button", name="Keep it").click()
    expect(phone.locator("#toasts")).to_contain_text("Your account is ready")

    laptop.goto(f"{url}/account/")
    expect(laptop.get_by_role("heading", level=1)).to_have_text("Sam")
    laptop.get_by_role("button", name="Sign out").click()
    laptop.get_by_role("link", name="Sign in").click()
    laptop.get_by_label("Name").fill("sam")
    laptop.get_by_label("Password").fill(PASSWORD)
    laptop.get_by_role("button", name="Sign in").click()
    expect(laptop.locator(".who")).to_have_text("Sam")


def test_a_visitors_double_tap_on_a_slow_line_is_sent_once_and_named(site, visit):
    page, sent = visit(phone=True), []
    page.goto("/friendlies/")
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data))
    line = page.context.new_cdp_session(page)
    line.send("Network.enable")
    slow = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}
    line.send("Network.emulateNetworkConditions", slow)
    double_tap = "button => { button.click(); setTimeout(() => button.click(), 200); }"
    page.locator("main form button").evaluate(double_tap)
    page.wait_for_url("**/friendlies/*/", wait_until="commit")
    assert ["once=" in each for each in sent] == [True]
    assert Challenge.objects.get().challenger == User.objects.get()


def test_a_new_guests_chat_line_is_his_own_and_follows_his_name(site, visit, host, owner):
    page = visit()
    page.goto(host.lobby(owner).get_absolute_url())
    page.get_by_label("Say something").fill("Hello")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#chat")).to_contain_text("Hello")
    guest = User.objects.get(is_guest=True)
    guest.name = "Big Sam"
    guest.save()
    expect(page.locator("#chat li")).to_have_text(["Big Sam Hello"])
