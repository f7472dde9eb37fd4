//! What can be pressed in a room.

use engine::actions;

actions! {
    pub enum RoomAction {
        Share = "share-link",
        ShareWatching = "share-watching",
        Bot = "play-bot",
        Watch = "watch",
        Retry = "try-again",
        OtherCode = "enter-code",
        Done = "done",
        Back = "back",
        Pause = "pause",
        Forfeit = "forfeit",
        Rematch = "rematch",
        Quick = "find-rival",
        Say = "say",
        GoodGame = "say-good-game",
        WellPlayed = "say-well-played",
        SoClose = "say-so-close",
        Thanks = "say-thanks",
        BestShot = "best-shot",
        Home = "home",
    }
}
