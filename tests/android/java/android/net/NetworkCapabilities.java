package android.net;

public record NetworkCapabilities(Network network) {
    public boolean hasTransport(int transport) {
        return transport == network.ordinal();
    }
}
