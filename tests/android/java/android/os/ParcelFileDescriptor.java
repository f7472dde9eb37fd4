package android.os;

public record ParcelFileDescriptor(int detachFd) {}
