package android.database;

import java.util.List;

/** Of one row. */
public record Cursor(List<String> columns, List<String> row) {
    public int getColumnIndex(String name) {
        return columns.indexOf(name);
    }

    public boolean moveToFirst() {
        return true;
    }

    public String getString(int column) {
        return row.get(column);
    }

    public void close() {}
}
