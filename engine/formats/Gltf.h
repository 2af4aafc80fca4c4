#pragma once

#include "animation/AnimatedModel.h"
#include "formats/Image.h"

#include <functional>

namespace lapidary {

/// The default scene of a glTF 2.0 file.
struct GltfModel {
    AnimatedModel model;
    /// The images that its parts use.
    std::vector<Image> images;
    /// The distinct nodes of all its skins.
    std::size_t skinJoints = 0;
    /// With each mesh counted once, however many nodes have it.
    std::size_t triangles = 0;
};

/// Finds a file that a model names, from the model's own folder. It may throw Error.
using FindBeside = std::function<std::filesystem::path(const std::string& relative)>;

/// Reads a .gltf or .glb file, whatever its name. Throws Error with the file, the place in it and the cause.
[[nodiscard]] GltfModel readGltf(const std::filesystem::path& path, const FindBeside& find = {});

} // namespace lapidary
