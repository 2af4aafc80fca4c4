#include "authoring/data/TextEditor.h"

#include "authoring/data/LuaCompletion.h"
#include "authoring/document/DocumentKinds.h"
#include "authoring/document/FileChanges.h"
#include "authoring/document/Forms.h"
#include "content/GameFolder.h"
#include "formats/tiled/JsonVocabulary.h"
#include "sim/rules/Api.h"
#include "testing/TestControls.h"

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
    panels.hint +=
        isTest() ? " Ctrl+Space completes a name, and F6 runs the tests." : " Ctrl+Space completes a name.";
    const auto list = [&](const std::string& signature, const char* description) {
        panels.inspector.push_back(noteField(signature));
        panels.inspector.back().help = description;
    };
    if (isTest()) {
        panels.inspector.push_back(headingField("What a test can call"));
        for (const TestControl& control : testControls())
            list(signatureOf(control), control.description);
    }
    panels.inspector.push_back(headingField("What rules can call"));
    for (const ApiFunction& function : apiFunctions())
        list(signatureOf(function), function.description);
}

bool TextEditor::isTest() const
{
    return lowerCase(relativeText(path(), context().folder)).starts_with("tests/");
}

std::vector<std::pair<std::string, std::string>> TextEditor::complete(const std::string& before)
{
    if (path().extension() != ".lua")
        return {};
    return completeLua(before, *context().game, isTest());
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
