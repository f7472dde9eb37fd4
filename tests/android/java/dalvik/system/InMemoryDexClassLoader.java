package dalvik.system;

import java.nio.ByteBuffer;

/** A JVM cannot run Android's bytecode, so its classes are compiled from the source beside it. */
public final class InMemoryDexClassLoader extends ClassLoader {
    public InMemoryDexClassLoader(ByteBuffer dex, ClassLoader parent) {
        super(ClassLoader.getSystemClassLoader());
    }
}
