// The lobby's chat. The rest of it follows the league as any other page does.

import { showChat } from "./chat.js";

document.addEventListener("chat", ({ detail }) => showChat(detail));
