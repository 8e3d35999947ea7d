// A large bracket is taller or wider than the screen: open it at the furthest tie of one's own club.
for (const bracket of document.querySelectorAll(".bracket")) {
  const last = (selector) => [...bracket.querySelectorAll(selector)].at(-1);
  const target = last(".mine") ?? last(".through");
  if (!target) continue;
  const frame = bracket.getBoundingClientRect();
  const seat = target.getBoundingClientRect();
  bracket.scrollBy(
    seat.left - frame.left - (frame.width - seat.width) / 2,
    seat.top - frame.top - frame.height / 2,
  );
}
