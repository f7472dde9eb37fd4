package android.app;

import android.content.Context;
import android.content.DialogInterface;
import standin.MainThread;
import standin.Phone;

public class AlertDialog {
    public static class Builder {
        private CharSequence message;

        public Builder(Context context) {}

        public Builder setMessage(CharSequence text) {
            message = text;
            return this;
        }

        public Builder setPositiveButton(int label, DialogInterface.OnClickListener listener) {
            return this;
        }

        public AlertDialog show() {
            MainThread.check("AlertDialog.Builder.show");
            Phone.report("dialog", message);
            return new AlertDialog();
        }
    }
}
