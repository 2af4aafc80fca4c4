#include "content/FieldsReader.h"
#include "content/SpriteSheets.h"
#include "core/Files.h"

#include <numeric>

namespace lapidary {

namespace {

constexpr int maxSheetCells = 65536;

std::vector<int> countingFrom(int first, int count)
{
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

void takeFrames(const SpriteSheet& sheet, SpriteKind& sprite)
{
    sprite.pixels = sheet.cell;
    sprite.cells = sheet.cells;
    sprite.frames = static_cast<int>(sheet.cells.size());
    sprite.clips = sheet.tags;
    sprite.unnamed = sheet.whole;
    // All the frames of a file with tags are no one animation.
    if (!sheet.tags.empty())
        sprite.unnamed.ends.clear();
}

/// Cuts an image into cells, row by row. Returns how many are in a row.
int cutIntoCells(ObjectReader& object, const Image& image, SpriteKind& sprite)
{
    const ValueReader cell = object["cell"];
    const std::vector sides = cell.elements();
    const int margin = object["margin"].integer();
    const int spacing = object["spacing"].integer();
    const std::string whole =
        "its image is " + std::to_string(image.width) + 'x' + std::to_string(image.height) + " pixels";
    sprite.pixels = sides.size() == 2 ? glm::ivec2(sides[0].integer(), sides[1].integer())
                                      : glm::ivec2(image.width / sprite.frames, image.height);
    sprite.pixels = glm::max(sprite.pixels, 1);
    const glm::ivec2 count =
        glm::max(glm::ivec2(image.width, image.height) - margin + spacing, 0) / (sprite.pixels + spacing);
    if (cell.exists() && sides.size() != 2)
        cell.fault(R"("cell" must have two numbers: a width and a height)");
    else if (!cell.exists() && image.width % sprite.frames != 0)
        object["frames"].fault("its image is " + std::to_string(image.width) + " pixels wide, which is not " +
                               std::to_string(sprite.frames) + " equal frames");
    else if (count.x * count.y < sprite.frames)
        object.fault(whole + ", which holds " + std::to_string(count.x * count.y) + " cells and not " +
                     std::to_string(sprite.frames));
    else if (count.x * count.y > maxSheetCells)
        cell.fault(whole + ", which makes more than the limit of " + std::to_string(maxSheetCells) +
                   " cells");
    else {
        sprite.cells.clear();
        for (int index = 0; index < count.x * count.y; ++index)
            sprite.cells.push_back(margin +
                                   glm::ivec2(index % count.x, index / count.x) * (sprite.pixels + spacing));
        sprite.unnamed = {"", countingFrom(0, sprite.frames), sprite.rate};
        return count.x;
    }
    return 1;
}

/// An entry with the name of a tag changes that tag.
void readClip(const ValueReader& value, int columns, SpriteKind& sprite)
{
    const SpriteClip* tag = sprite.findClip(value.spelling());
    SpriteClip& clip = tag ? sprite.clips[tag - sprite.clips.data()]
                           : sprite.clips.emplace_back(SpriteClip{value.spelling()});
    clip.parseName();
    value.object([&](ObjectReader& object) {
        const ValueReader row = object["row"];
        const ValueReader from = object["from"];
        const ValueReader frames = object["frames"];
        const ValueReader rate = object["rate"];
        const bool isCut = !tag || row.exists() || from.exists() || frames.exists();
        const int first = row.integer() * columns + from.integer();
        const int count = frames.exists() ? frames.integer() : columns - first % columns;
        if (isCut && first + count > std::ssize(sprite.cells))
            value.fault("the clip " + inQuotes(clip.name) + " runs past the end of its sheet, which has " +
                        std::to_string(std::ssize(sprite.cells) / columns) + " rows of " +
                        std::to_string(columns) + R"( cells; "row" and "from" count from 0)");
        else if (isCut)
            clip.frames = countingFrom(first, count);
        if (isCut || rate.exists())
            clip.ends.clear();
        clip.rate = rate.exists() ? rate.exact() : sprite.rate;
        clip.loops = object["loops"].flag(clip.loops);
        clip.flip = object["flip"].flag();
    });
}

class SpriteReader {
public:
    explicit SpriteReader(GameReading& reading)
        : m_game(reading.game), m_sheets(reading.files, reading.faults)
    {
    }

    void read(const ValueReader& value)
    {
        SpriteKind sprite{value.spelling()};
        const SpriteSheet* sheet = nullptr;
        value.object([&](ObjectReader& object) {
            FieldsReader<SpriteKind>(object).read(sprite, m_game);
            const ValueReader image = object["image"];
            const ValueReader& place = image.exists() ? image : value;
            try {
                sheet = m_sheets.find(image.text(), {place.file(), place.line()});
            } catch (const Error& error) {
                place.fault(error);
            }
            if (!sheet)
                return object.ignoreRest();
            readFrames(object, *sheet, sprite);
        });
        add(std::move(sprite), sheet);
    }

    /// An Aseprite file that nothing names may be only a source, so its fault does not keep the game from
    /// playing.
    void addAsepriteFiles()
    {
        for (const Asset& file : m_sheets.asepriteFiles()) {
            try {
                const SpriteSheet* sheet = m_game.sprites.find(file.name)
                                               ? nullptr
                                               : m_sheets.find(file.name, {pathText(file.path)});
                SpriteKind sprite{file.name};
                if (!sheet)
                    continue;
                takeFrames(*sheet, sprite);
                add(std::move(sprite), sheet);
            } catch (const Error& error) {
                m_game.warnings.push_back(error.diagnostics().front().asWarning());
            }
        }
    }

    void finish()
    {
        m_game.spriteAtlas = m_sheets.pack();
        for (std::size_t index = 0; index < m_shown.size(); ++index) {
            SpriteKind& sprite = m_game.sprites[index];
            if (const SpriteSheet* sheet = m_shown[index]) {
                sprite.sheetCorner = sheet->corner;
                sprite.sheetSize = {sheet->image.width, sheet->image.height};
            }
            for (glm::ivec2& cell : sprite.cells)
                cell += sprite.sheetCorner;
        }
    }

    double pixelsPerBlock = SpriteKind::pixelsPerBlock;

private:
    static void readFrames(ObjectReader& object, const SpriteSheet& sheet, SpriteKind& sprite)
    {
        int columns = static_cast<int>(sheet.cells.size());
        if (columns == 0) {
            columns = sprite.columns = cutIntoCells(object, sheet.image, sprite);
        } else {
            takeFrames(sheet, sprite);
            if (object["rate"].exists())
                sprite.unnamed = {"", sprite.unnamed.frames, sprite.rate};
            for (const char* key : {"cell", "margin", "spacing", "frames"}) {
                if (const ValueReader given = object[key]; given.exists())
                    given.fault("an Aseprite file has its own frames, and takes no " + inQuotes(key));
            }
        }
        sprite.unnamed.loops = sprite.loops;
        for (const ValueReader& clip : object["clips"].members())
            readClip(clip, columns, sprite);
    }

    void add(SpriteKind sprite, const SpriteSheet* sheet)
    {
        if (sprite.width == 0 && pixelsPerBlock != SpriteKind::pixelsPerBlock)
            sprite.width = std::min(sprite.pixels.x / pixelsPerBlock, SpriteKind::largest);
        m_game.sprites.add(std::move(sprite));
        m_shown.push_back(sheet);
    }

    Game& m_game;
    SpriteSheets m_sheets;
    /// By sprite.
    std::vector<const SpriteSheet*> m_shown;
};

void readSprites(GameReading& reading)
{
    SpriteReader reader(reading);
    reading.readIfPresent(spritesFile(), [&](ObjectReader& root) {
        reader.pixelsPerBlock = root["pixelsPerBlock"].number();
        for (const ValueReader& sprite : root["sprites"].members())
            reader.read(sprite);
    });
    reader.addAsepriteFiles();
    reader.finish();
}

Schema spriteSchema()
{
    using namespace schema;
    const Schema clip = object({
        key("row", integer(0, 4095), "The row that it starts in, from 0 at the top.").byDefault(0.0),
        key("from", integer(0, maxSheetCells), "The cell of that row that it starts with, from 0.")
            .byDefault(0.0),
        key("frames", integer(1, 4096), "How many cells it shows. They go on into the next row.")
            .derived("the rest of its row"),
        key("rate", number(0, 120), "Frames a second.").derived("the sprite's, or a tag's own durations"),
        key("loops", flag(), "Whether it loops. If not, it stays on its last frame and raises `clipEnd`.")
            .byDefault(true),
        key("flip", flag(), "Whether it is mirrored left to right.").byDefault(false),
    });
    return ofFields<SpriteKind>().after({
        key("image", text(), "A PNG or an Aseprite file in assets/sprites.")
            .derived("the sprite's name", [](const JsonValue& own) -> Value { return own.key; }),
        key("cell", list(integer(1, maxSpriteAtlasSide), 2, 2),
            "The width and the height of a frame, in pixels, if its image is a grid."),
        key("margin", integer(0, maxSpriteAtlasSide), "The pixels to the left of the grid and above it.")
            .byDefault(0.0),
        key("spacing", integer(0, maxSpriteAtlasSide), "The pixels between its cells.").byDefault(0.0),
        key("clips", map(clip, 256),
            "Its animations, by name. An Aseprite file has its tags, which an entry of the same name "
            "changes."),
    });
}

} // namespace

const FileKind& spritesFile()
{
    using namespace schema;
    static const FileKind kind{
        "sprites", "",
        "Flat pictures for characters, bullets, pickups and effects: see [Sprites](sprites.md).",
        object({key("pixelsPerBlock", number(1, 4096),
                    "How many of a sprite's pixels make one block, unless it has a `width`. Make it the size "
                    "of your maps' tiles.")
                    .byDefault(double{SpriteKind::pixelsPerBlock}),
                key("sprites", map(spriteSchema(), 4096), "The sprites, by name.").needed()}),
        readSprites};
    return kind;
}

} // namespace lapidary
