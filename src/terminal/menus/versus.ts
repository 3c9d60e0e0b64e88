import { activityWith } from "../../play/activity.js";
import type { Options } from "../../play/setup.js";
import type { Menu, MenuContext } from "./menu.js";
import { OptionsMenu } from "./options.js";

/** Chooses a match from anywhere. One that was left with the same options goes on. */
export class VersusMenu extends OptionsMenu {
  constructor(context: MenuContext, parent: Menu) {
    const { state, versus } = context.controller;
    super(context, parent, state.options.versus ? state.options : versus.options);
  }

  protected override async start(options: Options): Promise<void> {
    const { controller } = this.context;
    if (await controller.open(activityWith(options), { reopens: "alike" }))
      controller.adopt(options);
  }
}
