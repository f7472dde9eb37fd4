// AAudio: a thread for each stream, which pulls samples and notes the loudest.

#include "standin.h"

#include <jni.h>
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { OK = 0, ERROR_DISCONNECTED = -899, ERROR_INVALID_FORMAT = -883 };
enum { OPEN = 2, STARTED = 4, PAUSED = 6, CLOSED = 12, DISCONNECTED = 13 };
enum { FORMAT_I16 = 1, FORMAT_FLOAT = 2, MOST_CHANNELS = 8, BURST = 192, PERFORMANCE_NONE = 10 };

typedef struct stream AAudioStream;

typedef struct {
    int format, channels, rate, capacity, frames, performance;
    int (*fill)(AAudioStream *, void *, void *, int);
    void (*fail)(AAudioStream *, void *, int);
    void *fill_data, *fail_data;
} AAudioStreamBuilder;

struct stream {
    AAudioStreamBuilder wish;
    atomic_int state, buffer_size;
    atomic_long written;
    pthread_t thread;
};

static atomic_int playing, disconnections;
static _Atomic float peak;

int AAudio_createStreamBuilder(AAudioStreamBuilder **builder) {
    *builder = malloc(sizeof **builder);
    **builder = (AAudioStreamBuilder){.channels = 2, .rate = 48000, .performance = PERFORMANCE_NONE};
    return OK;
}

int AAudioStreamBuilder_delete(AAudioStreamBuilder *builder) {
    free(builder);
    return OK;
}

#define SETTER(name, field) \
    void AAudioStreamBuilder_set##name(AAudioStreamBuilder *builder, int value) { builder->field = value; }
SETTER(Format, format)
SETTER(ChannelCount, channels)
SETTER(SampleRate, rate)
SETTER(BufferCapacityInFrames, capacity)
SETTER(FramesPerDataCallback, frames)
SETTER(PerformanceMode, performance)

void AAudioStreamBuilder_setDeviceId(AAudioStreamBuilder *builder, int device) {}

void AAudioStreamBuilder_setDirection(AAudioStreamBuilder *builder, int direction) {
    if (direction != 0) violation("the app has no permission to record");
}

void AAudioStreamBuilder_setDataCallback(AAudioStreamBuilder *builder, void *fill, void *data) {
    builder->fill = fill;
    builder->fill_data = data;
}

void AAudioStreamBuilder_setErrorCallback(AAudioStreamBuilder *builder, void *fail, void *data) {
    builder->fail = fail;
    builder->fail_data = data;
}

static void pull(AAudioStream *stream) {
    union {
        float floats[BURST * MOST_CHANNELS];
        int16_t integers[BURST * MOST_CHANNELS];
    } samples;
    stream->wish.fill(stream, stream->wish.fill_data, &samples, BURST);
    stream->written += BURST;
    for (int index = 0; index < BURST * stream->wish.channels; index++) {
        float sample = stream->wish.format == FORMAT_I16 ? (float)samples.integers[index] / 32768 : samples.floats[index];
        if (!(fabsf(sample) <= 1)) violation("a sample of %f is out of range", sample);
        if (fabsf(sample) > peak) peak = fabsf(sample);
    }
}

// An emulated mixer cannot keep up with real time, so this pulls about a fifth of the samples.
static void *play(void *data) {
    AAudioStream *stream = data;
    for (int before = disconnections; stream->state != CLOSED; usleep(20000)) {
        int started = STARTED;
        if (disconnections != before && atomic_compare_exchange_strong(&stream->state, &started, DISCONNECTED)) {
            playing--;
            stream->wish.fail(stream, stream->wish.fail_data, ERROR_DISCONNECTED);
            say("disconnected");
        }
        if (stream->state == STARTED) pull(stream);
    }
    return NULL;
}

int AAudioStreamBuilder_openStream(AAudioStreamBuilder *builder, AAudioStream **opened) {
    bool is_known = builder->format == FORMAT_I16 || builder->format == FORMAT_FLOAT;
    if (!is_known || builder->channels > MOST_CHANNELS) return ERROR_INVALID_FORMAT;
    // It is never freed, so that a late use can be caught.
    AAudioStream *stream = *opened = calloc(1, sizeof *stream);
    stream->wish = *builder;
    stream->state = OPEN;
    stream->buffer_size = 2 * BURST;
    return pthread_create(&stream->thread, NULL, play, stream);
}

static AAudioStream *live(AAudioStream *stream) {
    if (stream->state == CLOSED) violation("a closed stream was used");
    return stream;
}

static int request(AAudioStream *stream, int state) {
    int before = live(stream)->state;
    if (before == DISCONNECTED || !atomic_compare_exchange_strong(&stream->state, &before, state)) {
        return ERROR_DISCONNECTED;
    }
    playing += (state == STARTED) - (before == STARTED);
    return OK;
}

int AAudioStream_requestStart(AAudioStream *stream) { return request(stream, STARTED); }

int AAudioStream_requestPause(AAudioStream *stream) { return request(stream, PAUSED); }

int AAudioStream_waitForStateChange(AAudioStream *stream, int from, int *next, int64_t nanoseconds) {
    if (next) *next = live(stream)->state;
    return OK;
}

int AAudioStream_close(AAudioStream *stream) {
    if (live(stream)->state == STARTED) violation("a running stream was closed");
    if (pthread_equal(pthread_self(), stream->thread)) violation("a stream was closed from its own callback");
    stream->state = CLOSED;
    return pthread_join(stream->thread, NULL);
}

int AAudioStream_getBufferCapacityInFrames(AAudioStream *stream) { return 8 * BURST; }

int AAudioStream_getBufferSizeInFrames(AAudioStream *stream) { return stream->buffer_size; }

int AAudioStream_setBufferSizeInFrames(AAudioStream *stream, int frames) {
    stream->buffer_size = frames;
    return frames;
}

int AAudioStream_getFramesPerBurst(AAudioStream *stream) { return BURST; }

int64_t AAudioStream_getFramesWritten(AAudioStream *stream) { return stream->written; }

int AAudioStream_getPerformanceMode(AAudioStream *stream) { return stream->wish.performance; }

int AAudioStream_getXRunCount(AAudioStream *stream) { return 0; }

int AAudioStream_getTimestamp(AAudioStream *stream, clockid_t clock, int64_t *frame, int64_t *nanoseconds) {
    struct timespec now;
    clock_gettime(clock, &now);
    *frame = stream->written;
    *nanoseconds = now.tv_sec * 1000000000 + now.tv_nsec;
    return OK;
}

NATIVE(jint, playingStreams) { return playing; }

NATIVE(jfloat, takePeak) { return atomic_exchange(&peak, 0.0F); }

NATIVE(void, disconnectAudio) { disconnections++; }
