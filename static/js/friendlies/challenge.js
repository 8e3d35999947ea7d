// The word goes with the acceptance, because a slow phone might load the wheel after kick-off.

import { wordFor } from "../check/keepsake.js";

const word = document.getElementById("word");
word.value = wordFor(word.dataset.match, word.dataset.commitment);
