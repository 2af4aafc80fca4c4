#pragma once

#include "authoring/document/Editor.h"
#include "authoring/document/FileChanges.h"
#include "authoring/voxels/Voxels.h"
#include "formats/JsonText.h"

namespace lapidary {

class GameFolder;
class Task;

/// A voxel level or a structure: its JSON as it was typed, and its voxels apart from that.
struct LevelContents : Contents {
    struct Original {
        TextFile file;
        std::shared_ptr<const JsonText> json;
        Voxels voxels;
    };

    /// Throws Error.
    static Revision read(const std::filesystem::path& path, const GameFolder& files, Task& task);

    UnsavedFiles files() const override;

    /// The JSON, with an empty list as its `voxels`.
    std::shared_ptr<const JsonText> json;
    Voxels voxels;
    std::shared_ptr<const Original> original;
};

} // namespace lapidary
