import { NOWHERE } from "../spot.js";
import type { Stream } from "../stream.js";
import type { PlacingTwist } from "./twist.js";

/** Foods come in pairs: enter one, and the head lands on the other. With no room, one stays plain. */
export function portal(stream: Stream): PlacingTwist {
  return {
    afterRestock(world) {
      const { food } = world;
      for (const single of food.plainItems()) {
        const exit = food.findPlace(world, stream);
        if (exit === NOWHERE) return;
        food.remove(single);
        food.add({ ...single, kind: "portal", exit });
        food.add({ ...single, kind: "portal", spot: exit, exit: single.spot, isCounted: false });
      }
    },
    clone: (chance) => portal(chance(stream)),
  };
}
