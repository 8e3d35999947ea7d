// The page of a server that is full: it counts down, and then asks again.

const form = document.getElementById("retry");

function countDown() {
  const seconds = Number(form.dataset.seconds);
  const began = performance.now();
  const timer = setInterval(() => {
    const waited = (performance.now() - began) / 1000;
    form.querySelector("progress").value = waited;
    document.getElementById("left").textContent = Math.max(0, Math.ceil(seconds - waited));
    if (waited < seconds) return;
    clearInterval(timer);
    if (form.dataset.retry === "resend") form.requestSubmit();
    else location.reload();
  }, 100);
  form.addEventListener("submit", () => clearInterval(timer));
}

if (form) countDown();
else document.getElementById("back").addEventListener("click", () => history.back());
