// A 92-club bracket is taller than any screen: open it at the furthest tie of one's own club.
const bracket = document.querySelector(".bracket");
const last = (selector) => [...(bracket?.querySelectorAll(selector) ?? [])].at(-1);
const target = last(".mine") ?? last(".through");

if (target) {
  const frame = bracket.getBoundingClientRect();
  const seat = target.getBoundingClientRect();
  bracket.scrollBy(
    seat.left - frame.left - (frame.width - seat.width) / 2,
    seat.top - frame.top - frame.height / 2,
  );
}
