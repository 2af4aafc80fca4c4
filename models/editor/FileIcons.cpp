#include "editor/FileIcons.h"

#include "authoring/document/DocumentKinds.h"
#include "core/Files.h"
#include "formats/tiled/JsonVocabulary.h"

namespace lapidary {

namespace fs = std::filesystem;

const char* iconOfFile(const fs::path& file, const fs::path& folder)
{
    static const std::map<std::string, const char*> own{
        {"blocks.json", "block"},   {"items.json", "item"},     {"particles.json", "particles"},
        {"biomes.json", "world"},   {"prefabs", "prefab"},      {"structures", "structure"},
        {"sprites.json", "sprite"}, {"patterns.json", "random"}};
    const std::string relative = lowerCase(relativeText(file, folder));
    if (const auto found = own.find(relative.substr(0, relative.find('/'))); found != own.end())
        return found->second;
    if (relative.ends_with(".qml"))
        return "qml";
    if (const DocumentKind* kind = kindOfFile(file, folder))
        return kind->icon;
    return isBitmap(file) ? "image" : "file";
}

} // namespace lapidary
