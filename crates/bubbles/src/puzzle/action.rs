//! What can be pressed in a level, on its pause card and on its result.

use engine::actions;

actions! {
    pub enum LevelAction {
        Pause = "pause",
        Restart = "restart",
        Undo = "undo-shot",
        Hint = "hint",
        Next = "next",
        Retry = "retry",
        Skip = "skip",
        Levels = "levels",
        /// Back to the editor, from a draft.
        Edit = "edit",
    }
}
