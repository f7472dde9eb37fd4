//! Draws straight into the page's canvas. Left to itself, wgpu draws into a texture and copies the
//! whole of it there, which moves more bytes than all the rest of a frame.

#![allow(unsafe_code)]

use glam::UVec2;
use wasm_bindgen::{JsCast, JsValue};
use wgpu::hal::api::Gles;
use wgpu::hal::gles::{Texture, TextureInner};
use wgpu::web_sys::HtmlCanvasElement;
use wgpu::{Extent3d, TextureFormat, TextureUsages, TextureUses};

/// Gives the canvas this size. `None` for a device that is not on WebGL.
pub(super) fn framebuffer(
    device: &wgpu::Device,
    format: TextureFormat,
    size: UVec2,
) -> Option<wgpu::Texture> {
    // SAFETY: nothing of the device's is destroyed through it.
    let canvas = unsafe { device.as_hal::<Gles>() }?.context().webgl2_context.canvas()?;
    let canvas: HtmlCanvasElement = canvas.dyn_into().ok()?;
    canvas.set_width(size.x);
    canvas.set_height(size.y);

    let descriptor = wgpu::TextureDescriptor {
        label: Some("canvas"),
        size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
        texture_binding_view_dimension: None,
    };
    // To WebGL, the null framebuffer is the canvas's own. wgpu's name for that one would have it
    // select a colour attachment, which is an error there.
    let mut texture = Texture::default_framebuffer(format);
    texture.inner = TextureInner::ExternalFramebuffer { inner: JsValue::NULL.unchecked_into() };
    // SAFETY: it is this device's canvas, at the size that is described, and WebGL clears it.
    Some(unsafe {
        device.create_texture_from_hal::<Gles>(
            texture,
            &descriptor,
            TextureUses::COLOR_TARGET,
            true,
        )
    })
}
