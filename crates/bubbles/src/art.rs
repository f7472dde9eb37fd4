//! This game's drawings under `assets/art/`. The powers' emblems are named in `powers.rs`, and the relics in
//! `descent.toml`.

engine::drawings! {
    CANDLE = "candle.svg";
    CRADLE = "cradle.svg";
    EMOTES = "emotes.svg";
    FOOTSTEP = "footstep.svg";
    GEM = "gem.svg";
    GLINT = "glint.svg";
    LAUNCHER = "launcher.svg";
    NO_GEMS = "no-gems.svg";
    PEARL = "neutral.svg";
    PRESSURE = "pressure.svg";
    RING = "ring.svg";
    SET_GEM = "gem-set.svg";
    SET_GOLDEN_GEM = "gem-set-golden.svg";
    SHIELD = "shield.svg";
    SIGNPOST = "signpost.svg";
    SKULL = "skull.svg";
    STREAK = "streak.svg";
    BLUE_BUBBLE = "bubbles/blue.svg";
    CYAN_BUBBLE = "bubbles/cyan.svg";
    GREEN_BUBBLE = "bubbles/green.svg";
    ORANGE_BUBBLE = "bubbles/orange.svg";
    PURPLE_BUBBLE = "bubbles/purple.svg";
    RAINBOW_BUBBLE = "bubbles/rainbow.svg";
    RED_BUBBLE = "bubbles/red.svg";
    STONE_BUBBLE = "bubbles/stone.svg";
    WHITE_BUBBLE = "bubbles/white.svg";
    YELLOW_BUBBLE = "bubbles/yellow.svg";
    ALEBRIJE = "characters/alebrije.svg", sway 26;
    AXOLOTL = "characters/axolotl.svg", sway 27;
    BAKER = "characters/baker.svg", sway 28;
    BRIDE = "characters/bride.svg", sway 29;
    CHARRO = "characters/charro.svg", sway 30;
    GRANNY = "characters/granny.svg", sway 33;
    GRAVEDIGGER = "characters/gravedigger.svg", sway 34;
    JAGUAR = "characters/jaguar.svg", sway 35;
    MARIACHI = "characters/mariachi.svg", sway 36;
    OWL = "characters/owl.svg", sway 37;
    PEPITA = "characters/pepita.svg", sway 38;
    SOUL = "characters/soul.svg", sway 41;
    FLYING_CATRINA = "characters/catrina-flying.svg";
    PEPITA_BODY = "puppets/pepita.svg";
    BAKER_BODY = "puppets/baker.svg";
    GRANNY_BODY = "puppets/granny.svg";
    GRAVEDIGGER_BODY = "puppets/gravedigger.svg";
    XOLO_BODY = "puppets/xolo.svg";
    BRIDE_BODY = "puppets/bride.svg";
    MARIACHI_BODY = "puppets/mariachi.svg";
    AXOLOTL_BODY = "puppets/axolotl.svg";
    WEEPER_BODY = "puppets/weeper.svg";
    ALEBRIJE_BODY = "puppets/alebrije.svg";
    JAGUAR_BODY = "puppets/jaguar.svg";
    CHARRO_BODY = "puppets/charro.svg";
    OWL_BODY = "puppets/owl.svg";
    DANDY_BODY = "puppets/dandy.svg";
    DEATH_BODY = "puppets/death.svg";
    FRIEND_BODY = "puppets/friend.svg";
    SOUL_BODY = "puppets/soul.svg";
    CHART_ICON = "icons/chart.svg";
    FAST_ICON = "icons/fast.svg";
    LADDER_ICON = "icons/ladder.svg";
    REPLAYS_ICON = "icons/replays.svg";
    ROWS_ICON = "icons/rows.svg";
    SWAP_ICON = "icons/swap.svg";
    CANALS = "scenery/canals.svg";
    CEMETERY = "scenery/cemetery.svg";
    DESERT = "scenery/desert.svg";
    PLAZA = "scenery/plaza.svg";
    UNDERWORLD = "scenery/underworld.svg";
    FAR_CANALS = "scenery/far-canals.svg";
    FAR_CEMETERY = "scenery/far-cemetery.svg";
    FAR_DESERT = "scenery/far-desert.svg";
    FAR_PLAZA = "scenery/far-plaza.svg";
    FAR_UNDERWORLD = "scenery/far-underworld.svg";
    FRIEND = "characters/friend.svg", sway 192;
    KEYPAD_ICON = "icons/keypad.svg";
    SIGNAL_ICON = "icons/signal.svg";
    LEVELS_ICON = "icons/levels.svg";
    AWARDS = "modes/awards.svg";
    DAILY = "modes/daily.svg";
    DESCENT = "modes/descent.svg";
    ENDLESS = "modes/endless.svg";
    MEDAL = "modes/medal.svg";
    WARDROBE = "modes/wardrobe.svg";
    AGAVE_LAUNCHER = "launchers/agave.svg";
    CROWN_LAUNCHER = "launchers/crown.svg";
    GUITAR_LAUNCHER = "launchers/guitar.svg";
    SERPENT_LAUNCHER = "launchers/serpent.svg";
}

pub const fn of_relic(name: &str) -> engine::ui::Art {
    engine::ui::Art::of_parts(&["relics/", name, ".svg"])
}
