# java/io/github/reprieve/MainActivity.java for android/build, since Debian has an assembler for
# Android's bytecode and no compiler. tests/android/run checks that the two agree.
.class public final Lio/github/reprieve/MainActivity;
.super Landroid/app/NativeActivity;

.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, Landroid/app/NativeActivity;-><init>()V
    return-void
.end method

.method protected native onActivityResult(IILandroid/content/Intent;)V
.end method

.method protected native onNewIntent(Landroid/content/Intent;)V
.end method
