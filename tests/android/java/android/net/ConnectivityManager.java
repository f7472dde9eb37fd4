package android.net;

import standin.Phone;

public class ConnectivityManager {
    public Network getActiveNetwork() {
        return Phone.hasWiFiInternet ? Network.WIFI : Network.CELLULAR;
    }

    public Network[] getAllNetworks() {
        return Network.values();
    }

    public NetworkCapabilities getNetworkCapabilities(Network network) {
        return network == null ? null : new NetworkCapabilities(network);
    }

    public boolean bindProcessToNetwork(Network network) {
        Phone.report("bind", network);
        return true;
    }
}
