// The parts of an iOS app that winit lacks: a scene and an audio session.
// The rest is src/platform/ios.rs.

#import <AVFAudio/AVFAudio.h>
#import <UIKit/UIKit.h>

extern void reprieve_main(void (*adopt_view)(void *view));

// Either may come first: winit makes its window when the app becomes active, and the system may
// disconnect a scene in the background and connect another later.
static UIWindow *gameWindow;
static __weak UIWindowScene *gameScene;

static void showWindowInScene(void) {
    if (gameWindow != nil && gameScene != nil && gameWindow.windowScene != gameScene) {
        gameWindow.windowScene = gameScene;
        gameWindow.frame = gameScene.coordinateSpace.bounds;
    }
    if (gameWindow.windowScene != nil) {
        [gameWindow makeKeyAndVisible];
    }
}

static void adoptView(void *view) {
    gameWindow = ((__bridge UIView *)view).window ?: gameWindow;
    // Showing a window sends events to winit, which is in the middle of one.
    dispatch_async(dispatch_get_main_queue(), ^{
        showWindowInScene();
    });
}

// Named in Info.plist. An app that is built with the iOS 27 SDK dies at launch without one.
@interface SceneDelegate : UIResponder <UIWindowSceneDelegate>
@end

@implementation SceneDelegate

- (void)scene:(UIScene *)scene
    willConnectToSession:(UISceneSession *)session
                 options:(UISceneConnectionOptions *)options {
    if ([scene isKindOfClass:UIWindowScene.class]) {
        gameScene = (UIWindowScene *)scene;
        showWindowInScene();
    }
}

@end

int main(void) {
    @autoreleasepool {
        // Ambient sound follows the silent switch and lets the player's own music go on.
        NSError *error = nil;
        if (![AVAudioSession.sharedInstance setCategory:AVAudioSessionCategoryAmbient error:&error]) {
            NSLog(@"The audio session keeps its default category: %@", error);
        }
    }
    reprieve_main(adoptView);
    return 1;
}
