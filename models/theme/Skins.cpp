#include "theme/Skins.h"

#include "content/ThemeTokenList.h"
#include "core/Files.h"

#include <QImageReader>

namespace lapidary {
namespace {

QSize sizeOfPicture(const std::filesystem::path& file)
{
    return file.empty() ? QSize() : QImageReader(QString::fromStdString(pathText(file))).size();
}

std::string sizeText(const QSize& size)
{
    return std::to_string(size.width()) + 'x' + std::to_string(size.height());
}

class SkinReader {
public:
    explicit SkinReader(const GameFolder& folder) : m_folder(folder)
    {
        // Loading the game reports these.
        Faults ignored;
        m_sounds = listSounds(folder, ignored);
    }

    void read(ObjectReader& object, PartSkin& skin) const
    {
        skin.normal.image = pictureOf(object["image"]);
        skin.size = sizeOfPicture(skin.normal.image);
        readColor(object["text"], skin.normal.text);
        readBorders(object["borders"], skin);
        skin.tiles = object["tiles"].flag();
        skin.smooth = object["smooth"].flag();
        if (const ValueReader scale = object["scale"]; scale.exists())
            skin.scale = scale.exact();
        for (const char* name : skinStates) {
            if (const ValueReader state = object[name]; state.exists())
                state.object([&](ObjectReader& keys) { skin.states[name] = stateOf(keys, skin.size); });
        }
    }

private:
    [[nodiscard]] std::filesystem::path pictureOf(const ValueReader& value) const
    {
        constexpr std::string_view scheme = "game:/";
        if (!value.exists())
            return {};
        try {
            const std::string path = value.text();
            const std::filesystem::path file =
                m_folder.find(path.substr(path.starts_with(scheme) ? scheme.size() : 0));
            if (sizeOfPicture(file).isEmpty())
                throw Error(inQuotes(path) + " is no picture");
            return std::filesystem::absolute(file);
        } catch (const Error& error) {
            value.fault(error);
            return {};
        }
    }

    static void readBorders(const ValueReader& value, PartSkin& skin)
    {
        const int third = std::min(skin.size.width(), skin.size.height()) / 3;
        const std::vector given = value.elements();
        skin.borders = given.size() == 4 ? QMargins(given[0].integer(), given[1].integer(),
                                                    given[2].integer(), given[3].integer())
                                         : QMargins(third, third, third, third);
        if (value.is(JsonValue::Kind::Array) && given.size() < 4)
            value.fault("\"borders\" must be four numbers: left, top, right and bottom");
        else if (!skin.size.isEmpty() && skin.size.shrunkBy(skin.borders).isEmpty())
            value.fault("these borders leave no middle in a picture of " + sizeText(skin.size));
    }

    [[nodiscard]] PartSkin::State stateOf(ObjectReader& keys, const QSize& size) const
    {
        const ValueReader image = keys["image"];
        PartSkin::State state{pictureOf(image), {}, {}};
        if (!state.image.empty() && !size.isEmpty() && sizeOfPicture(state.image) != size)
            image.fault("a state's picture must have the size of the normal one, which is " + sizeText(size));
        readColor(keys["text"], state.text);
        if (const std::optional sound = keys["sound"].choice(m_sounds.names(), "sound"))
            state.sound = QString::fromStdString(m_sounds[*sound].name);
        return state;
    }

    const GameFolder& m_folder;
    Named<Asset> m_sounds;
};

} // namespace

PartSkin::State PartSkin::in(std::string_view state) const
{
    const std::string_view fallback = state == "focused" ? "hovered" : state == "checked" ? "pressed" : "";
    State look = normal;
    for (const std::string_view name : {fallback, state}) {
        const auto found = states.find(name);
        if (found == states.end())
            continue;
        look.image = found->second.image.empty() ? look.image : found->second.image;
        look.text = found->second.text.isValid() ? found->second.text : look.text;
        look.sound = name == state ? found->second.sound : QString();
    }
    return look;
}

const PartSkin* skinOf(const Skins& skins, std::string_view part)
{
    if (const auto own = skins.find(part); own != skins.end())
        return &own->second;
    const auto* known = std::ranges::find(skinParts, part, &SkinPart::name);
    return known == skinParts.end() ? nullptr : skinOf(skins, known->fallback);
}

Skins readSkins(const ValueReader& section, const GameFolder& folder)
{
    Skins skins;
    if (!section.exists())
        return skins;
    std::vector<std::string> names;
    std::ranges::transform(skinParts, std::back_inserter(names), &SkinPart::name);
    const SkinReader reader(folder);
    for (const ValueReader& value : section.members()) {
        if (const std::optional part = value.keyChoice(names, "part"))
            value.object([&](ObjectReader& object) { reader.read(object, skins[names[*part]]); });
    }
    return skins;
}

void readColor(const ValueReader& value, QColor& color)
{
    const QColor given = QColor::fromString(QString::fromStdString(value.text("black")).trimmed());
    if (!given.isValid())
        value.fault(inQuotes(value.text()) +
                    R"( is no colour; write "#rrggbb", "#aarrggbb" or a name such as "teal")");
    else if (value.exists())
        color = given;
}

} // namespace lapidary
