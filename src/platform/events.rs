//! Translates winit's touches, mouse and keys into the app's input.

use engine::ui::{Finger, Input, Key, Keystroke, Phase, Switch, Travel};
use glam::{Vec2, vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{self, ModifiersState, NamedKey, PhysicalKey};

use super::keys::key_of;

const PIXELS_PER_LINE: f32 = 60.0;

/// The mouse acts as a finger while its main button is held.
#[derive(Debug, Default)]
pub(super) struct Translator {
    cursor: Vec2,
    is_dragging: bool,
    modifiers: ModifiersState,
}

impl Translator {
    /// Whether it is Control or Command with V.
    pub fn is_paste(&self, event: &WindowEvent) -> bool {
        let WindowEvent::KeyboardInput { event, .. } = event else { return false };
        let is_v = event.logical_key.to_text().is_some_and(|it| it.eq_ignore_ascii_case("v"));
        let is_command = self.modifiers.intersects(ModifiersState::CONTROL | ModifiersState::SUPER);
        is_v && is_command && event.state.is_pressed() && !event.repeat
    }

    pub fn translate(&mut self, event: &WindowEvent) -> Option<Input> {
        match event {
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Cancelled => Phase::Cancel,
                };
                Some(Input::Touch { finger: Finger(touch.id), phase, at: pixels(touch.location) })
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = pixels(*position);
                Some(if self.is_dragging {
                    self.mouse(Phase::Move)
                } else {
                    Input::Hover(self.cursor)
                })
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                self.is_dragging = state.is_pressed();
                Some(self.mouse(if self.is_dragging { Phase::Down } else { Phase::Up }))
            }
            WindowEvent::MouseInput { button: MouseButton::Right, state, .. } => {
                state.is_pressed().then_some(Input::SecondaryClick)
            }
            WindowEvent::MouseWheel { delta, .. } => Some(Input::Wheel(match *delta {
                MouseScrollDelta::LineDelta(_, lines) => -lines * PIXELS_PER_LINE,
                MouseScrollDelta::PixelDelta(distance) => -pixels(distance).y,
            })),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::Focused(false) => {
                self.is_dragging = false;
                None
            }
            _ => None,
        }
    }

    fn mouse(&self, phase: Phase) -> Input {
        Input::Touch { finger: Finger::MOUSE, phase, at: self.cursor }
    }
}

pub(super) fn keystroke(event: &WindowEvent) -> Option<Keystroke> {
    let WindowEvent::KeyboardInput { event, is_synthetic, .. } = event else { return None };
    let travel = match event.state {
        ElementState::Released => Travel::Up,
        // It was already down when the window got the focus.
        ElementState::Pressed if *is_synthetic => return None,
        ElementState::Pressed if event.repeat => Travel::Repeat,
        ElementState::Pressed => Travel::Down,
    };
    let (switch, key) = match (&event.logical_key, event.physical_key) {
        (keyboard::Key::Named(NamedKey::BrowserBack), _) => (Switch::UNNAMED, Some(Key::Back)),
        (_, PhysicalKey::Code(code)) => (Switch(code as u32), key_of(code)),
        (_, PhysicalKey::Unidentified(_)) => (Switch::UNNAMED, None),
    };
    let text = event.text.as_ref().and_then(|text| text.chars().find(|it| !it.is_control()));
    Some(Keystroke { switch, travel, key, text })
}

fn pixels(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}
