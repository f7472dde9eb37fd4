//! The outline of a screen as AccessKit's tree, which each native platform hands to its screen reader.

use accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, Affine, DeactivationHandler, Live,
    Node, NodeId, Rect, Toggled, TreeId, TreeInfo, TreeUpdate,
};
use engine::ui::{Item, Outline, Role};

use super::inbox;
use crate::app::Delivery;

/// An item's key is never one of these.
const ROOT: NodeId = NodeId(0);
const NEWS: NodeId = NodeId(1);

/// Passes on what a screen reader does, from whichever thread it calls on.
pub(super) struct Listener;

impl ActivationHandler for Listener {
    /// The tree follows from the event loop.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        inbox::post(Delivery::Reader(true));
        None
    }
}

impl DeactivationHandler for Listener {
    fn deactivate_accessibility(&mut self) {
        inbox::post(Delivery::Reader(false));
    }
}

impl ActionHandler for Listener {
    fn do_action(&mut self, request: ActionRequest) {
        if let (Action::Click, Ok(key)) = (request.action, request.target_node.0.try_into()) {
            inbox::post(Delivery::Activated(key));
        }
    }
}

pub(super) fn tree(outline: &Outline, pixels_per_dp: f32) -> TreeUpdate {
    let mut nodes =
        Vec::from_iter(outline.items.iter().map(|it| (NodeId(it.key.into()), node(it))));
    if !outline.news.is_empty() {
        let mut news = Node::new(accesskit::Role::Status);
        news.set_label(&*outline.news);
        news.set_live(Live::Polite);
        nodes.push((NEWS, news));
    }
    let mut root = Node::new(accesskit::Role::Window);
    root.set_label("Reprieve");
    root.set_transform(Affine::scale(pixels_per_dp.into()));
    root.set_children(Vec::from_iter(nodes.iter().map(|&(id, _)| id)));
    nodes.push((ROOT, root));
    let focus = outline.focus.map_or(ROOT, |key| NodeId(key.into()));
    TreeUpdate { nodes, tree: Some(TreeInfo::new(ROOT)), tree_id: TreeId::ROOT, focus }
}

fn node(item: &Item) -> Node {
    let mut node = Node::new(match item.role {
        Role::Text => accesskit::Role::Label,
        Role::SwitchOn | Role::SwitchOff => accesskit::Role::Switch,
        Role::Button | Role::ScrollUp | Role::ScrollDown => accesskit::Role::Button,
    });
    let (min, max) = (item.area.min.as_dvec2(), item.area.max.as_dvec2());
    node.set_bounds(Rect::new(min.x, min.y, max.x, max.y));
    if item.role == Role::Text {
        node.set_value(&*item.label);
        return node;
    }
    node.set_label(&*item.label);
    node.add_action(Action::Click);
    node.add_action(Action::Focus);
    if matches!(item.role, Role::SwitchOn | Role::SwitchOff) {
        node.set_toggled(Toggled::from(item.role == Role::SwitchOn));
    }
    node
}
