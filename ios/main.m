// Xcode links an app only if it has a source file. The app itself is in src/platform/ios.

extern void reprieve_main(void);

int main(void) {
    reprieve_main();
    return 1;
}
