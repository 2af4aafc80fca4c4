#include "authoring/voxels/LevelContents.h"

#include "content/GameFolder.h"
#include "core/Files.h"
#include "core/Task.h"

namespace lapidary {

Revision LevelContents::read(const std::filesystem::path& path, const GameFolder& files, Task& task)
{
    const TextFile file(path, files.read(path, maxLevelMiB));
    JsonText json(file.text(), pathText(path));
    if (json.root().kind != JsonValue::Kind::Object)
        throw Error(pathText(path), 1, "must hold an object");
    if (const JsonValue* format = json.find({"format"}); format && format->number > gameFormat)
        throw Error(pathText(path), format->line,
                    "the file has format " + numberText(format->number) +
                        ", and this version of Lapidary reads up to " + std::to_string(gameFormat));
    task.report(0.5);
    const auto contents = std::make_shared<LevelContents>();
    if (const JsonValue* list = json.find({"voxels"})) {
        contents->voxels = voxelsFromJson(*list, pathText(path));
        json.set({"voxels"}, "[]");
    }
    contents->json = std::make_shared<const JsonText>(std::move(json));
    contents->original = std::make_shared<const LevelContents::Original>(
        LevelContents::Original{file, contents->json, contents->voxels});
    return contents;
}

UnsavedFiles LevelContents::files() const
{
    const TextFile& file = original->file;
    if (json == original->json && voxels.sections == original->voxels.sections)
        return {{file.path(), file.bytesOf(file.text())}};
    JsonText whole = *json;
    if (!voxels.sections.empty())
        whole.set({"voxels"}, jsonOfVoxels(voxels));
    if (whole.text().size() > maxLevelMiB << 20)
        throw Error(pathText(file.path()),
                    "would be larger than the limit of " + std::to_string(maxLevelMiB) + " MiB");
    return {{file.path(), file.bytesOf(whole.text())}};
}

} // namespace lapidary
