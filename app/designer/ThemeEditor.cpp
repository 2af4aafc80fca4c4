#include "designer/ThemeEditor.h"

#include "authoring/data/JsonForm.h"
#include "content/FileKind.h"
#include "core/Files.h"
#include "designer/Contrast.h"
#include "designer/GamePictures.h"
#include "designer/PreviewEditor.h"
#include "designer/PreviewOptions.h"
#include "formats/tiled/JsonVocabulary.h"

#include <QFontDatabase>
#include <QRawFont>

namespace lapidary {
namespace {

constexpr auto colourPage = "Colours";
constexpr auto sizePage = "Font and sizes";
constexpr auto contrastPage = "Contrast";

std::string ratioText(const Contrast& contrast)
{
    return plainNumber(std::floor(10 * contrast.ratio) / 10) + ":1";
}

class ThemeEditor final : public PreviewEditor {
public:
    ThemeEditor(EditorContext& context, const std::filesystem::path& path, Revision revision,
                Designer& designer)
        : PreviewEditor(context, path, std::move(revision), designer), m_designer(designer)
    {
        showIn("Gallery");
    }

    bool definesThings() const override { return true; }

    void describe(Panels& panels) override
    {
        std::vector screens = splitWords("Gallery Title Pause Settings Hud");
        std::ranges::copy_if(
            game().screens.names(), std::back_inserter(screens), [&](const std::string& name) {
                return name.find('/') == std::string::npos && std::ranges::count(screens, name) == 0;
            });
        describePreviews(panels, screens);
        addPreviewCommands(m_designer, panels);
        panels.hint =
            "Choose a part on the left, and give it a picture. The controls in the preview can be tried.";
        try {
            m_json.emplace(text(), "theme.json");
        } catch (const Error& error) {
            panels.inspector = {noteField("The inspector comes back when the text is JSON again."),
                                noteField(error.what())};
            return;
        }
        const std::vector contrasts = contrastsOf(tokens());
        for (const Contrast& contrast : contrasts) {
            if (contrast.ratio < Contrast::leastRatio)
                panels.faults.push_back(
                    errorAt(pathText(path()), 1,
                            contrast.subject + " has a contrast of only " + ratioText(contrast))
                        .asWarning());
        }
        listPages(panels, std::ranges::count_if(contrasts, [](const Contrast& one) {
                      return one.ratio < Contrast::leastRatio;
                  }));
        if (m_page == contrastPage)
            addContrasts(panels.inspector, contrasts);
        else if (m_page == colourPage || m_page == sizePage)
            addTokens(panels.inspector);
        else
            addSkin(panels.inspector);
    }

    bool adopt(const std::filesystem::path& file, const Vec2& /*at*/) override
    {
        const bool isForSkin =
            isPictureFile(file) && std::ranges::count(skinParts, m_page, &SkinPart::name) > 0;
        if (isForSkin)
            setPicture(m_designer.bringIn(file));
        return isForSkin;
    }

private:
    [[nodiscard]] const ThemeTokens& tokens() const { return m_designer.previewSet().tokens(); }

    void change(const std::string& name, const std::function<void(JsonText&)>& edit)
    {
        JsonText json(text(), "theme.json");
        edit(json);
        setText(name, json.text());
    }

    [[nodiscard]] Callback remover(const JsonPath& path)
    {
        return m_json->find(path)
                   ? [this,
                      path] { change("Remove " + path.back(), [&](JsonText& json) { json.remove(path); }); }
                   : Callback();
    }

    [[nodiscard]] SetText setter(const JsonPath& path, bool isText)
    {
        return [=, this](const std::string& value) {
            change("Set " + path.back(),
                   [&](JsonText& json) { json.set(path, isText ? jsonString(value) : value); });
        };
    }

    [[nodiscard]] JsonForm formOver(Fields& form)
    {
        return {form, *m_json, context(), "theme",
                [this](const std::string& name, const auto& edit) { change(name, edit); }};
    }

    [[nodiscard]] FormField colourField(const std::string& label, const JsonPath& path, const QColor& now)
    {
        FormField field =
            textField(label, now.name(now.alpha() < 255 ? QColor::HexArgb : QColor::HexRgb).toStdString(),
                      [set = setter(path, true)](const std::string& text) {
                          if (!QColor::isValidColorName(QString::fromStdString(text)))
                              throw Error(inQuotes(text) + " is no colour");
                          set(text);
                      });
        field.kind = FormField::Kind::Colour;
        field.reset = remover(path);
        return field;
    }

    void listPages(Panels& panels, std::ptrdiff_t tooFaint)
    {
        const auto add = [&](const std::string& page, const char* icon) -> ListRow& {
            const Callback pick = [this, page] {
                m_page = page;
                m_state.clear();
            };
            return panels.entities.emplace_back(ListRow{page, icon, pick, page == m_page});
        };
        panels.entitiesTitle = "Theme";
        add(colourPage, "theme");
        add(sizePage, "text");
        add(contrastPage, tooFaint > 0 ? "warning" : "contrast").detail =
            tooFaint > 0 ? std::to_string(tooFaint) + " too low" : "";
        for (const SkinPart& part : skinParts) {
            const auto skin = tokens().skins.find(part.name);
            add(part.name, "ninePatch").picture =
                skin == tokens().skins.end() ? "" : "file:" + pathText(skin->second.normal.image);
        }
    }

    static void addContrasts(Fields& form, std::vector<Contrast> contrasts)
    {
        std::ranges::stable_sort(contrasts, {}, &Contrast::ratio);
        form.push_back(
            noteField("Text needs 4.5:1 against what it lies on. A skin counts by the mean of its middle."));
        for (const bool isLow : {true, false}) {
            form.push_back(headingField(
                isLow ? (contrasts.front().ratio < Contrast::leastRatio ? "Too low" : "None is too low")
                      : "Enough"));
            for (const Contrast& contrast : contrasts) {
                if ((contrast.ratio < Contrast::leastRatio) == isLow)
                    form.push_back(noteField(ratioText(contrast) + "  " + contrast.subject));
            }
        }
    }

    void addTokens(Fields& form)
    {
        const std::vector colours = tokens().colours();
        form.push_back(headingField(m_page));
        if (m_page == colourPage) {
            for (const auto& [name, colour] : colours)
                form.push_back(colourField(name, {name}, colour));
            return;
        }
        std::vector families{ThemeTokens().fontFamily.toStdString()};
        for (const std::filesystem::path& font : tokens().fonts)
            families.push_back(
                QRawFont(QString::fromStdString(pathText(font)), 16).familyName().toStdString());
        form.push_back(choiceField("Font", tokens().fontFamily.toStdString(), families,
                                   setter({"fontFamily"}, true), "The shell's, and those in assets/fonts."));
        form.back().reset = remover({"fontFamily"});
        std::string others = " fontFamily skins ";
        for (const auto& colour : colours)
            others += colour.first + ' ';
        formOver(form).addMembers(themeFile().schema, {}, 0, others);
    }

    [[nodiscard]] JsonPath pathOfState() const
    {
        return m_state.empty() ? JsonPath{"skins", m_page} : JsonPath{"skins", m_page, m_state};
    }

    void setPicture(const std::string& picture)
    {
        change("Set the picture of " + m_page, [&](JsonText& json) {
            for (const JsonPath& path : {JsonPath{"skins"}, JsonPath{"skins", m_page}}) {
                if (!json.find(path))
                    json.set(path, "{\n}");
            }
            // The borders were those of the last picture.
            if (m_state.empty() && json.find({"skins", m_page, "borders"}))
                json.remove({"skins", m_page, "borders"});
            json.set(pathOfState() / "image", jsonString(picture));
        });
    }

    void addSkin(Fields& form)
    {
        const SkinPart& part = *std::ranges::find(skinParts, m_page, &SkinPart::name);
        const auto skin = tokens().skins.find(m_page);
        const JsonPath path = pathOfState();
        const JsonValue* image = m_json->find(path / "image");
        form.push_back(headingField(m_page, remover({"skins", m_page})));
        form.push_back(noteField(
            QString::fromUtf8(part.description).remove(u'`').toStdString() +
            (*part.fallback == 0 ? ""
                                 : std::string(" Without a picture, it is like ") + part.fallback + '.')));
        if (skin != tokens().skins.end()) {
            std::vector<std::string> states{"normal"};
            states.insert(states.end(), skinStates.begin(), skinStates.end());
            form.push_back(
                choiceField("State", m_state.empty() ? states.front() : m_state, states,
                            [this](const std::string& name) { m_state = name == "normal" ? "" : name; }));
        }
        form.push_back(pictureField(m_designer, context(), "Picture", image ? image->text : "",
                                    [this](const std::string& picture) { setPicture(picture); }));
        form.back().reset = m_state.empty() ? Callback() : remover(path / "image");
        if (skin == tokens().skins.end())
            return;
        const PartSkin::State look = skin->second.in(m_state);
        addBorderFields(form, look.image, skin->second.borders, setter({"skins", m_page, "borders"}, false));
        form.push_back(colourField("Text", path / "text", look.text.isValid() ? look.text : tokens().text));
        if (m_state.empty())
            return formOver(form).addMembers(themeFile().schema.member("skins")->entries.front(), path, 0,
                                             " image borders text hovered pressed focused disabled checked ");
        form.push_back(choiceField("Sound", look.sound.toStdString(), listOf(game().sounds.names()),
                                   setter(path / "sound", true),
                                   "It plays when the control enters this state."));
        form.back().reset = remover(path / "sound");
    }

    Designer& m_designer;
    std::optional<JsonText> m_json;
    /// One of the three pages, or the name of a part; and that part's state, or empty for its normal one.
    std::string m_page = colourPage;
    std::string m_state;
};

} // namespace

DocumentKind themeKind(Designer& designer)
{
    const auto matches = [](std::string_view relative) { return relative == "theme.json"; };
    const auto read = [](const std::filesystem::path& path, const GameFolder& files, Task& task) -> Revision {
        try {
            return textKind().read(path, files, task);
        } catch (const Error&) {
            if (std::error_code ignored; std::filesystem::exists(path, ignored))
                throw;
        }
        const auto file = std::make_shared<const TextFile>(path, "{\n    \"format\": 1\n}\n");
        return std::make_shared<TextContents>(file, file->text());
    };
    const auto open = [&designer](EditorContext& context, const std::filesystem::path& path,
                                  Revision revision) {
        return std::make_unique<ThemeEditor>(context, path, std::move(revision), designer);
    };
    return {"theme", matches, read, open, true};
}

} // namespace lapidary
