// The Rules page's cup calculator.

import { partsOf } from "../stage/dom.js";
import { calculator, percent } from "./calculator.js";

const parts = partsOf(document.getElementById("cup"));

calculator(parts, ({ chance }) => {
  parts.chance.textContent = percent(chance);
  parts.meaning.textContent = `The lower club goes through about 1 time in ${Math.round(1 / chance)}.`;
  parts.meter.value = chance;
});
