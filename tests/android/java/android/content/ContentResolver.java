package android.content;

import android.database.Cursor;
import android.net.Uri;
import android.os.Bundle;
import android.os.CancellationSignal;
import android.os.ParcelFileDescriptor;
import java.io.File;
import java.io.FileNotFoundException;
import java.util.List;
import standin.Native;

/** Its documents are files of the test's. */
public class ContentResolver {
    private static File fileOf(Uri uri) {
        return new File(uri.toString().replace("content://documents", ""));
    }

    public ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws FileNotFoundException {
        int descriptor = Native.open(fileOf(uri).getPath(), mode.startsWith("w"));
        if (descriptor < 0) {
            throw new FileNotFoundException(uri.toString());
        }
        return new ParcelFileDescriptor(descriptor);
    }

    public Cursor query(Uri uri, String[] columns, Bundle arguments, CancellationSignal signal) {
        return new Cursor(List.of("document_id", "_display_name"), List.of("1", fileOf(uri).getName()));
    }
}
