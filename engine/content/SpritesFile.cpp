#include "content/FieldsReader.h"
#include "content/FileKind.h"
#include "content/GameFolder.h"
#include "content/PlayFiles.h"

#include <bit>
#include <numeric>

namespace lapidary {

namespace {

constexpr int largestSide = 2048;

struct Picture {
    Image image;
    /// The first sprite that shows it.
    Place place;
    glm::ivec2 corner{0};
};

/// Shelf packing, tallest first. Returns the height that the pictures take.
int pack(std::span<Picture*> tallestFirst, int width)
{
    glm::ivec2 next(1, 0);
    int shelf = 1;
    for (Picture* picture : tallestFirst) {
        if (next.x + picture->image.width > width)
            next = {0, next.y + std::exchange(shelf, 0)};
        picture->corner = next;
        next.x += picture->image.width;
        shelf = std::max(shelf, picture->image.height);
    }
    return next.y + shelf;
}

Image atlasOf(std::map<std::string, Picture>& pictures, Faults& faults)
{
    std::vector<Picture*> order;
    int width = 1;
    for (auto& entry : pictures) {
        order.push_back(&entry.second);
        width = std::max(width, entry.second.image.width);
    }
    std::ranges::stable_sort(order, std::greater(),
                             [](const Picture* picture) { return picture->image.height; });
    while (pack(order, width) > width && width < maxSpriteAtlasSide)
        width = std::min(maxSpriteAtlasSide, width + width / 4 + 1);

    Image atlas(width, std::min(pack(order, width), maxSpriteAtlasSide));
    atlas.at(0, 0) = {255, 255, 255, 255};
    for (Picture* picture : order) {
        const Image& image = picture->image;
        if (picture->corner.y + image.height > atlas.height) {
            faults.add(picture->place.file, picture->place.line,
                       "the sprites' images do not fit into the limit of " +
                           std::to_string(maxSpriteAtlasSide) + " pixels square");
            break;
        }
        for (int y = 0; y < image.height; ++y)
            std::copy_n(&image.at(0, y), image.width, &atlas.at(picture->corner.x, picture->corner.y + y));
    }
    return atlas;
}

class SpriteReader {
public:
    SpriteReader(const GameFolder& files, Game& game) : m_files(files), m_game(game) {}

    void read(const ValueReader& value)
    {
        SpriteKind sprite{value.spelling()};
        const Picture* picture = nullptr;
        value.object([&](ObjectReader& object) {
            FieldsReader<SpriteKind>(object).read(sprite, m_game);
            const ValueReader image = object["image"];
            picture = find(image.text(), image.exists() ? image : value);
            if (picture && picture->image.width % sprite.frames != 0)
                object["frames"].fault("its image is " + std::to_string(picture->image.width) +
                                       " pixels wide, which is not " + std::to_string(sprite.frames) +
                                       " equal frames");
            else if (picture)
                sprite.pixels = {picture->image.width / sprite.frames, picture->image.height};
        });
        m_game.sprites.add(std::move(sprite));
        m_shown.push_back(picture);
    }

    void finish(Faults& faults)
    {
        m_game.spriteAtlas = atlasOf(m_pictures, faults);
        for (std::size_t index = 0; index < m_shown.size(); ++index)
            m_game.sprites[index].corner = m_shown[index] ? m_shown[index]->corner : glm::ivec2(0);
    }

private:
    const Picture* find(const std::string& name, const ValueReader& where)
    {
        const std::string file = name + (lowerCase(name).ends_with(".png") ? "" : ".png");
        if (const auto known = m_pictures.find(foldCase(file)); known != m_pictures.end())
            return &known->second;
        try {
            if (m_area > std::int64_t{maxSpriteAtlasSide} * maxSpriteAtlasSide)
                return nullptr; // packing reports it
            Image image = readPng(m_files.find("assets/sprites/" + file), largestSide);
            m_area += std::ssize(image.pixels);
            const Place place{where.file(), where.line()};
            return &(m_pictures[foldCase(file)] = {std::move(image), place});
        } catch (const Error& error) {
            where.fault(error);
            return nullptr;
        }
    }

    const GameFolder& m_files;
    Game& m_game;
    std::map<std::string, Picture> m_pictures;
    /// By sprite.
    std::vector<const Picture*> m_shown;
    std::int64_t m_area = 0;
};

void readSprites(GameReading& reading)
{
    SpriteReader reader(reading.files, reading.game);
    reading.readIfPresent(spritesFile(), [&](ObjectReader& root) {
        for (const ValueReader& sprite : root["sprites"].members())
            reader.read(sprite);
    });
    reader.finish(reading.faults);
}

} // namespace

std::span<const std::string> choicesOf(SpriteLayer /*layer*/)
{
    static const std::vector names = splitWords("far near below above");
    return names;
}

std::span<const std::string> choicesOf(SpritePose /*pose*/)
{
    static const std::vector names = splitWords("upright flat");
    return names;
}

const FileKind& spritesFile()
{
    using namespace schema;
    static const FileKind kind{
        "sprites", "", "Flat pictures for bullets, pickups and effects.",
        object({key("sprites",
                    map(ofFields<SpriteKind>().after(
                            {key("image", text(), "A PNG in assets/sprites.")
                                 .derived("the sprite's name",
                                          [](const JsonValue& own) -> Value { return own.key; })}),
                        4096),
                    "The sprites, by name.")
                    .needed()}),
        readSprites};
    return kind;
}

} // namespace lapidary
