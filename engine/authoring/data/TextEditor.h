#pragma once

#include "authoring/document/Editor.h"

namespace lapidary {

struct TextContents : Contents {
    TextContents(std::shared_ptr<const TextFile> from, std::string now)
        : file(std::move(from)), text(std::move(now))
    {
    }
    UnsavedFiles files() const override { return {{file->path(), file->bytesOf(text)}}; }

    std::shared_ptr<const TextFile> file;
    std::string text;
};

/// Any text file, in a text pane.
class TextEditor : public Editor {
public:
    using Editor::Editor;

    const char* canvas() const override { return "TextCanvas"; }
    bool definesThings() const override { return path().extension() != ".lua"; }
    void describe(Panels& panels) override;
    std::string text() const override { return contents().text; }
    void type(const std::string& text) override { setText("Typing", text, true); }
    std::vector<std::pair<std::string, std::string>> complete(const std::string& before) override;

    const TextContents& contents() const { return static_cast<const TextContents&>(*revision()); }
    void setText(const std::string& name, const std::string& text, bool merges = false);

private:
    [[nodiscard]] bool isTest() const;
};

} // namespace lapidary
