// Android's Vulkan surfaces and swapchains, on top of Mesa's software driver. As on a phone, they are
// the system's and not the driver's.

#include "standin.h"

#define VK_USE_PLATFORM_ANDROID_KHR
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

enum { IMAGES = 3 };

struct VkSwapchainKHR_T {
    ANativeWindow *window;
    VkDevice device;
    VkExtent2D size;
    VkImage images[IMAGES];
    VkDeviceMemory memory[IMAGES];
    uint32_t next;
    bool is_retired;
};

static PFN_vkGetInstanceProcAddr mesa;
static VkInstance instance;
// Of the image that was acquired last.
static VkImage window_image;
static VkImageView window_view;
static VkFramebuffer window_framebuffer;
static bool is_pass_drawn;

#define MESA(function) ((PFN_##function)mesa(instance, #function))
#define GLOBAL(function) ((PFN_##function)mesa(NULL, #function))

// Vulkan's way to give a list: its length first, and then as much of it as there is room for.
static VkResult give(const void *items, size_t size, uint32_t length, uint32_t *count, void *to) {
    if (!to || *count > length) *count = length;
    if (to) memcpy(to, items, size * *count);
    return *count < length ? VK_INCOMPLETE : VK_SUCCESS;
}
#define GIVE(items, count, to) give(items, sizeof *(items), COUNT(items), count, to)

static VkResult list_extensions(const char *layer, uint32_t *count, VkExtensionProperties *to) {
    static const VkExtensionProperties extensions[] = {
        {VK_KHR_SURFACE_EXTENSION_NAME, 25},
        {VK_KHR_ANDROID_SURFACE_EXTENSION_NAME, 6},
        {VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME, 2},
    };
    return GIVE(extensions, count, to);
}

static VkResult create_instance(const VkInstanceCreateInfo *wanted, const void *allocator, VkInstance *made) {
    const char *names[] = {VK_KHR_SURFACE_EXTENSION_NAME, VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME};
    VkInstanceCreateInfo info = *wanted;
    info.enabledExtensionCount = COUNT(names);
    info.ppEnabledExtensionNames = names;
    VkResult result = GLOBAL(vkCreateInstance)(&info, allocator, made);
    instance = *made;
    return result;
}

// A surface is its window.
static VkResult create_surface(VkInstance from, const VkAndroidSurfaceCreateInfoKHR *info, const void *allocator,
                               ANativeWindow **surface) {
    use_window(*surface = info->window, "vkCreateAndroidSurfaceKHR");
    return atomic_exchange(&info->window->is_connected, true) ? VK_ERROR_NATIVE_WINDOW_IN_USE_KHR : VK_SUCCESS;
}

static void destroy_surface(VkInstance from, ANativeWindow *surface, const void *allocator) {
    surface->is_connected = false;
}

static VkResult get_support(VkPhysicalDevice gpu, uint32_t family, ANativeWindow *surface, VkBool32 *is_supported) {
    *is_supported = VK_TRUE;
    return VK_SUCCESS;
}

static VkResult get_capabilities(VkPhysicalDevice gpu, ANativeWindow *surface, VkSurfaceCapabilitiesKHR *to) {
    use_window(surface, "vkGetPhysicalDeviceSurfaceCapabilitiesKHR");
    *to = (VkSurfaceCapabilitiesKHR){
        .minImageCount = IMAGES,
        .maxImageCount = IMAGES,
        .currentExtent = {surface->width, surface->height},
        .minImageExtent = {1, 1},
        .maxImageExtent = {4096, 4096},
        .maxImageArrayLayers = 1,
        .supportedTransforms = VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR | VK_SURFACE_TRANSFORM_ROTATE_90_BIT_KHR,
        .currentTransform = surface->width > surface->height ? VK_SURFACE_TRANSFORM_ROTATE_90_BIT_KHR
                                                             : VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR,
        .supportedCompositeAlpha = VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR,
        .supportedUsageFlags = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT,
    };
    return VK_SUCCESS;
}

static VkResult get_formats(VkPhysicalDevice gpu, ANativeWindow *surface, uint32_t *count, VkSurfaceFormatKHR *to) {
    static const VkSurfaceFormatKHR formats[] = {{.format = VK_FORMAT_R8G8B8A8_UNORM},
                                                 {.format = VK_FORMAT_R8G8B8A8_SRGB}};
    return GIVE(formats, count, to);
}

static VkResult get_modes(VkPhysicalDevice gpu, ANativeWindow *surface, uint32_t *count, VkPresentModeKHR *to) {
    static const VkPresentModeKHR modes[] = {VK_PRESENT_MODE_MAILBOX_KHR, VK_PRESENT_MODE_FIFO_KHR};
    return GIVE(modes, count, to);
}

static VkResult create_swapchain(VkDevice device, const VkSwapchainCreateInfoKHR *info, const void *allocator,
                                 VkSwapchainKHR *made) {
    ANativeWindow *window = (ANativeWindow *)info->surface;
    use_window(window, "vkCreateSwapchainKHR");
    if (info->compositeAlpha != VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR) violation("Android only inherits alpha");
    if (info->oldSwapchain) info->oldSwapchain->is_retired = true;
    VkSwapchainKHR chain = *made = malloc(sizeof *chain);
    *chain = (struct VkSwapchainKHR_T){.window = window, .device = device, .size = info->imageExtent};
    VkImageCreateInfo image = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
        .imageType = VK_IMAGE_TYPE_2D,
        .format = info->imageFormat,
        .extent = {chain->size.width, chain->size.height, 1},
        .mipLevels = 1,
        .arrayLayers = 1,
        .samples = VK_SAMPLE_COUNT_1_BIT,
        .tiling = VK_IMAGE_TILING_LINEAR,
        .usage = info->imageUsage,
    };
    for (int index = 0; index < IMAGES; index++) {
        VkMemoryRequirements needs;
        MESA(vkCreateImage)(device, &image, NULL, &chain->images[index]);
        MESA(vkGetImageMemoryRequirements)(device, chain->images[index], &needs);
        // The driver's one type of memory can be mapped.
        VkMemoryAllocateInfo memory = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size};
        MESA(vkAllocateMemory)(device, &memory, NULL, &chain->memory[index]);
        MESA(vkBindImageMemory)(device, chain->images[index], chain->memory[index], 0);
    }
    return VK_SUCCESS;
}

static void destroy_swapchain(VkDevice device, VkSwapchainKHR chain, const void *allocator) {
    for (int index = 0; chain && index < IMAGES; index++) {
        MESA(vkDestroyImage)(device, chain->images[index], NULL);
        MESA(vkFreeMemory)(device, chain->memory[index], NULL);
    }
    free(chain);
}

static VkResult get_images(VkDevice device, VkSwapchainKHR chain, uint32_t *count, VkImage *to) {
    return GIVE(chain->images, count, to);
}

static VkResult acquire(VkDevice device, VkSwapchainKHR chain, uint64_t timeout, VkSemaphore ready, VkFence fence,
                        uint32_t *index) {
    use_window(chain->window, "vkAcquireNextImageKHR");
    if (chain->is_retired) violation("an image was acquired from a retired swapchain");
    VkQueue queue;
    VkSubmitInfo signal = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
        .signalSemaphoreCount = ready != VK_NULL_HANDLE,
        .pSignalSemaphores = &ready,
    };
    MESA(vkGetDeviceQueue)(device, 0, 0, &queue);
    *index = chain->next++ % IMAGES;
    window_image = chain->images[*index];
    return MESA(vkQueueSubmit)(queue, 1, &signal, fence);
}

static VkResult present(VkQueue queue, const VkPresentInfoKHR *info) {
    VkSwapchainKHR chain = info->pSwapchains[0];
    uint32_t index = info->pImageIndices[0];
    use_window(chain->window, "vkQueuePresentKHR");
    VkPipelineStageFlags stage = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    for (uint32_t each = 0; each < info->waitSemaphoreCount; each++) {
        VkSubmitInfo wait = {
            .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
            .waitSemaphoreCount = 1,
            .pWaitSemaphores = &info->pWaitSemaphores[each],
            .pWaitDstStageMask = &stage,
        };
        MESA(vkQueueSubmit)(queue, 1, &wait, VK_NULL_HANDLE);
    }
    MESA(vkQueueWaitIdle)(queue);

    void *pixels;
    VkSubresourceLayout layout;
    VkImageSubresource colour = {.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT};
    MESA(vkGetImageSubresourceLayout)(chain->device, chain->images[index], &colour, &layout);
    MESA(vkMapMemory)(chain->device, chain->memory[index], 0, VK_WHOLE_SIZE, 0, &pixels);
    show_frame("vulkan", pixels, (int)chain->size.width, (int)chain->size.height, (ptrdiff_t)layout.rowPitch);
    MESA(vkUnmapMemory)(chain->device, chain->memory[index]);
    // From Android 10, a picture that the system has to turn is reported so on every frame.
    return api_level >= 29 && chain->window->width > chain->window->height ? VK_SUBOPTIMAL_KHR : VK_SUCCESS;
}

static VkResult create_view(VkDevice device, const VkImageViewCreateInfo *info, const void *allocator,
                            VkImageView *made) {
    VkResult result = MESA(vkCreateImageView)(device, info, allocator, made);
    if (info->image == window_image) window_view = *made;
    return result;
}

static VkResult create_framebuffer(VkDevice device, const VkFramebufferCreateInfo *info, const void *allocator,
                                   VkFramebuffer *made) {
    VkResult result = MESA(vkCreateFramebuffer)(device, info, allocator, made);
    window_framebuffer = info->pAttachments[0] == window_view ? *made : VK_NULL_HANDLE;
    return result;
}

static void begin_pass(VkCommandBuffer commands, const VkRenderPassBeginInfo *info, VkSubpassContents contents) {
    is_pass_drawn = info->framebuffer != window_framebuffer || is_frame_drawn();
    MESA(vkCmdBeginRenderPass)(commands, info, contents);
}

static void draw(VkCommandBuffer commands, uint32_t vertices, uint32_t instances, uint32_t first, uint32_t base) {
    if (is_pass_drawn) MESA(vkCmdDraw)(commands, vertices, instances, first, base);
}

static void draw_indexed(VkCommandBuffer commands, uint32_t indices, uint32_t instances, uint32_t first,
                         int32_t offset, uint32_t base) {
    if (is_pass_drawn) MESA(vkCmdDrawIndexed)(commands, indices, instances, first, offset, base);
}

static void *get_instance_address(VkInstance from, const char *name);
static void *get_device_address(VkDevice from, const char *name);

static const struct replacement REPLACEMENTS[] = {
    {"vkAcquireNextImageKHR", acquire},
    {"vkCmdBeginRenderPass", begin_pass},
    {"vkCmdDraw", draw},
    {"vkCmdDrawIndexed", draw_indexed},
    {"vkCreateAndroidSurfaceKHR", create_surface},
    {"vkCreateFramebuffer", create_framebuffer},
    {"vkCreateImageView", create_view},
    {"vkCreateInstance", create_instance},
    {"vkCreateSwapchainKHR", create_swapchain},
    {"vkDestroySurfaceKHR", destroy_surface},
    {"vkDestroySwapchainKHR", destroy_swapchain},
    {"vkEnumerateInstanceExtensionProperties", list_extensions},
    {"vkGetDeviceProcAddr", get_device_address},
    {"vkGetInstanceProcAddr", get_instance_address},
    {"vkGetPhysicalDeviceSurfaceCapabilitiesKHR", get_capabilities},
    {"vkGetPhysicalDeviceSurfaceFormatsKHR", get_formats},
    {"vkGetPhysicalDeviceSurfacePresentModesKHR", get_modes},
    {"vkGetPhysicalDeviceSurfaceSupportKHR", get_support},
    {"vkGetSwapchainImagesKHR", get_images},
    {"vkQueuePresentKHR", present},
};

static void *get_instance_address(VkInstance from, const char *name) {
    void *replacement = find_replacement(REPLACEMENTS, COUNT(REPLACEMENTS), name);
    return replacement ? replacement : (void *)mesa(from, name);
}

static void *get_device_address(VkDevice from, const char *name) {
    void *replacement = find_replacement(REPLACEMENTS, COUNT(REPLACEMENTS), name);
    return replacement ? replacement : (void *)MESA(vkGetDeviceProcAddr)(from, name);
}

void *vulkan_symbol(void *library, const char *name) {
    mesa = (PFN_vkGetInstanceProcAddr)dlsym(library, "vkGetInstanceProcAddr");
    return get_instance_address(NULL, name);
}
