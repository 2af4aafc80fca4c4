#include "authoring/data/TextEditor.h"

#include "authoring/document/DocumentKinds.h"
#include "authoring/document/Forms.h"
#include "content/GameFolder.h"
#include "formats/tiled/JsonVocabulary.h"
#include "sim/rules/Api.h"

namespace lapidary {

void TextEditor::setText(const std::string& name, const std::string& text, bool merges)
{
    if (text != contents().text)
        commit(name, std::make_shared<TextContents>(contents().file, text), merges);
}

void TextEditor::describe(Panels& panels)
{
    panels.hint = "Faults show under Problems as you type.";
    if (path().extension() != ".lua")
        return;
    panels.inspector.push_back(headingField("What rules can call"));
    for (const ApiFunction& function : apiFunctions()) {
        std::vector names = splitWords(function.parameters);
        for (std::string& name : names)
            name.erase(name.find(':'));
        panels.inspector.push_back(
            noteField(std::string("game.") + function.name + '(' + joined(names, ", ") + ')'));
        panels.inspector.back().help = function.description;
    }
}

DocumentKind textKind()
{
    const auto matches = [](std::string_view relative) {
        return isAmong(relative.substr(relative.rfind('.') + 1),
                       " lua json qml js txt md py tmx tmj tsx tsj tx tj ");
    };
    const auto read = [](const std::filesystem::path& path, const GameFolder& files, Task&) -> Revision {
        const auto file = std::make_shared<const TextFile>(path, files.read(path, maxJsonMiB));
        return std::make_shared<TextContents>(file, file->text());
    };
    return {"rules", matches, read, openAs<TextEditor>};
}

} // namespace lapidary
