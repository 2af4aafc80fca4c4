#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <filesystem>
#include <optional>
#include <vector>

namespace lapidary::test {

using Triangle = std::array<glm::dvec3, 3>;

/// The triangles of a glTF file at a time of one of its animations, or at rest: by the formulas of the
/// specification, in doubles, one vertex at a time. It shares only tinygltf's parsing with the engine.
[[nodiscard]] std::vector<Triangle> referenceSkinning(const std::filesystem::path& file,
                                                      std::optional<std::size_t> animation, double seconds);

/// The models of Wildlands, the one that `writeArm` writes into a folder, and the public samples if they are
/// there.
[[nodiscard]] std::vector<std::filesystem::path> modelFiles(const std::filesystem::path& folder);

/// Where LAPIDARY_SAMPLES says. It may not exist.
[[nodiscard]] std::filesystem::path samplesFolder();

/// Writes arm.gltf and `arm data.bin`: a skinned strip under a moved node, and a plain one. Its clips are
/// `step`, `linear` and `cubic`. Returns the text of the first.
std::string writeArm(const std::filesystem::path& folder);

} // namespace lapidary::test
