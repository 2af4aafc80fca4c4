#pragma once

#include "studio/Reels.h"

#include <functional>
#include <vector>

namespace lapidary {

/// Sound is 16-bit stereo at this rate.
inline constexpr int sampleRate = 48'000;

/// Throws Error, which tells how to get it, unless the program is there.
void requireFfmpeg();

/// So many seconds of a sound file at most. Throws Error.
[[nodiscard]] std::vector<std::int16_t> decodeSound(const std::filesystem::path& file, double seconds);

/// What ffmpeg is told for a video, but for its output.
[[nodiscard]] QStringList videoArguments(ReelKind kind, QSize size, double fps,
                                         const std::filesystem::path& sound = {});

/// `writeSound` is given a file for the samples, where the format has sound, and returns whether there are
/// any.
[[nodiscard]] std::unique_ptr<Reel>
videoReel(const std::filesystem::path& output, QSize size, double fps,
          const std::function<bool(const std::filesystem::path&)>& writeSound);

} // namespace lapidary
