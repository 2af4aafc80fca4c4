#pragma once

#include "studio/FrameSinks.h"

#include <functional>
#include <vector>

namespace lapidary {

/// Sound is 16-bit stereo at this rate.
inline constexpr int sampleRate = 48'000;

/// Throws Error, which tells how to get it, unless the program is there.
void requireFfmpeg();

/// Decodes at most so many seconds of a sound file. Throws Error.
[[nodiscard]] std::vector<std::int16_t> decodeSound(const std::filesystem::path& file, double seconds);

/// The arguments of ffmpeg for a video, without the output file.
[[nodiscard]] QStringList videoArguments(OutputKind kind, QSize size, double fps,
                                         const std::filesystem::path& sound = {});

/// A sink that encodes a video. Where the format has sound, `writeSound` is given a file for the samples, and
/// returns whether there are any.
[[nodiscard]] std::unique_ptr<FrameSink>
videoSink(const std::filesystem::path& output, QSize size, double fps,
          const std::function<bool(const std::filesystem::path&)>& writeSound);

} // namespace lapidary
