#pragma once

#include "sim/history/Branch.h"

/// The parts of a replay's file, which docs/reference/stored-formats.md describes.

namespace lapidary {

inline constexpr std::string_view replayMark = "LAPIDARY REPLAY\n";
inline constexpr int replayFormat = 2;
inline constexpr auto replayEnding = ".replay";

inline constexpr std::size_t maxReplayMiB = 512;
inline constexpr int maxReplayHours = 6;
inline constexpr std::uint64_t maxReplayTicks = std::uint64_t{maxReplayHours} * 3600 * ticksPerSecond;
inline constexpr std::size_t maxReplayActions = 5'000'000;

/// Rules that replace a game's own, with the paths of their files relative to its folder, or joined to it
/// again. A replay holds no path of the machine that made it. Nothing stays nothing.
[[nodiscard]] Value rulesForReplay(const Value& rules, const Game& game);
[[nodiscard]] Value rulesFromReplay(const Value& rules, const Game& game);

/// The bytes of a fingerprint with so many parts.
[[nodiscard]] constexpr std::size_t fingerprintBytes(std::size_t parts)
{
    return sizeof(std::uint64_t) + parts * sizeof(std::uint16_t);
}

} // namespace lapidary
