#pragma once

#include <QString>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace lapidary {

/// How much is spent on the picture. Nothing of a tick depends on it.
enum class Quality : std::uint8_t {
    Low,
    /// Adds the sun's shadows, water, wind, mist and deep clouds.
    Medium,
    /// Adds bloom, colour grading and anti-aliasing.
    High
};

inline constexpr std::array<std::string_view, 3> qualityNames{"low", "medium", "high"};

[[nodiscard]] std::optional<Quality> qualityNamed(std::string_view name);
/// By what OpenGL calls it.
[[nodiscard]] bool isSoftwareRenderer(const QString& renderer);
/// Whether the processor shades the pixels. This and the next need the display to be open.
[[nodiscard]] bool drawsInSoftware();
/// `high` on a graphics card, and `low` on a software renderer.
[[nodiscard]] Quality qualityOfMachine();

} // namespace lapidary
