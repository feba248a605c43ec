// Choosing a seat.

import { ask } from "../api.js";
import { element, find, refill, whenChanged } from "../dom.js";
import { attempt } from "../notices.js";
import { word } from "../words.js";

const form = find("#seats");
let phone = null;
let changing = false;

function choice({ name, shown, held }, own, checked) {
  const taken = held && name !== own;
  const radio = { type: "radio", name: "seat", value: name, disabled: taken, checked, "data-key": name };
  const remark = taken && element("small", {}, " ", word("phone-held"));
  return element("label", { class: "seat" }, element("input", radio), element("span", {}, shown, remark));
}

const drawChoices = whenChanged((seats, own) => {
  const free = seats.filter(({ name, held }) => !held || name === own).map(({ name }) => name);
  const chosen = [new FormData(form).get("seat"), own, free[0]].find((name) => free.includes(name));
  const choices = seats.map((seat) => choice(seat, own, seat.name === chosen));
  refill(find("#seat-choices"), choices);
  find("#held-advice").hidden = free.length === seats.length;
  find("button", form).disabled = !free.length;
});

export function showSeats(standing) {
  const [before, wasChoosing] = [phone?.seat, form.contains(document.activeElement)];
  phone = standing;
  if (phone.seat !== before || phone.bound) changing = false;
  const choosing = phone.seats.length > 0 && (!phone.seat || changing);
  drawChoices(phone.seats, phone.seat);
  form.hidden = !choosing;
  find("#waiting").hidden = phone.seats.length > 0;
  find("#playing").hidden = !phone.seat || choosing;
  find("#change-seat").hidden = !phone.seat || phone.bound || choosing;
  const own = phone.seats.find(({ name }) => name === phone.seat);
  find("#name").textContent = own?.shown ?? word("phones-phone", { number: phone.number });
  if (wasChoosing && !choosing) find("#name").focus();
}

export function startSeats() {
  form.onsubmit = attempt(async () => {
    const standing = await ask("PUT", "phone/seat", { seat: new FormData(form).get("seat") });
    changing = false;
    showSeats(standing);
  });
  find("#change-seat").onclick = () => {
    changing = true;
    showSeats(phone);
    find(":checked", form).focus();
  };
}
