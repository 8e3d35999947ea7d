from playwright.sync_api import expect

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
    laptop.get_by_label("Name").fill("sam")
    laptop.get_by_label("Password").fill(PASSWORD)
    laptop.get_by_role("button", name="Sign in").click()
    expect(laptop.get_by_role("heading", level=1)).to_have_text("Sam")
