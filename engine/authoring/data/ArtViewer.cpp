#include "authoring/OrbitCamera.h"
#include "authoring/data/Pedestal.h"
#include "authoring/document/DocumentKinds.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/renaming/References.h"
#include "content/GameFolder.h"
#include "content/Looks.h"
#include "core/Files.h"
#include "formats/Aseprite.h"
#include "formats/Json.h"
#include "formats/ModelFile.h"

namespace lapidary {

namespace {

/// The file is another program's, and is never written.
class ArtContents : public Contents {
public:
    explicit ArtContents(UnsavedFiles file) : m_file(std::move(file)) {}

    UnsavedFiles files() const override { return m_file; }

private:
    UnsavedFiles m_file;
};

/// Shows a model or an Aseprite file with its clips, and makes a prefab of it.
class ArtViewer : public Editor {
public:
    ArtViewer(EditorContext& context, const std::filesystem::path& path, Revision revision)
        : Editor(context, path, std::move(revision)), m_isSprite(isAsepriteFile(path)),
          m_name(thingOfFile(path, context.folder).second)
    {
    }

    const char* canvas() const override { return "ViewCanvas"; }
    void point(const Pointer& pointer) override { turnAboutPedestal(m_camera, pointer, size()); }

    void describe(Panels& panels) override
    {
        panels.hint = "Drag to turn it. It follows its file whenever that is saved.";
        const ComponentValues look = components();
        Fields& form = panels.inspector;
        form = {headingField(m_isSprite ? "Sprite" : "Model"),
                noteField("Prefabs call it " + inQuotes(m_name) + '.')};
        if (const Vec3 extent = sizeOfLook(look, game()); extent != Vec3(0)) {
            form.push_back(sizeNote(extent));
            if (std::vector clips = namesInArt(std::string(component()) + ".clip", look, game())
                                        .value_or(std::vector<std::string>());
                !clips.empty()) {
                clips.insert(clips.begin(), noClip);
                form.push_back(choiceField("Clip", m_clip, clips, [this](const std::string& clip) {
                    m_clip = clip;
                    m_stagedGame = {};
                }));
            }
            form.push_back(buttonField("Make a prefab…", [this, extent] { askForPrefab(extent.y); }));
        }
        if (const ModelAsset* model = m_isSprite ? nullptr : game().models.find(m_name); model && model->file)
            std::ranges::transform(model->file->notes, std::back_inserter(form), noteField);
    }

    CanvasView view(double seconds) override
    {
        if (m_stagedGame != context().game) {
            Level level;
            level.entities.push_back(fittedOnPedestal(components(), game()));
            m_columns = columnsWith(BlockState::Air, game().blocks);
            m_previewBuilder.setEntities(m_stagedGame = context().game, level);
        }
        return {.snapshot = m_previewBuilder.snapshot(m_columns, pedestal, 11, seconds),
                .pose = m_camera.pose(),
                .animated = isAnimatedLook(components(), game())};
    }

private:
    static constexpr auto noClip = "(none)";

    [[nodiscard]] const char* component() const { return m_isSprite ? "sprite" : "model"; }
    [[nodiscard]] const char* artField() const { return m_isSprite ? "look" : "file"; }

    /// None until the game has read the file.
    [[nodiscard]] ComponentValues components() const
    {
        const std::optional index = game().components.indexOf(component());
        if (!index || !findIn(m_isSprite ? Catalog::Sprite : Catalog::Model, m_name, game()))
            return {};
        return {{*index, game()
                             .components[*index]
                             .initial.with(artField(), m_name)
                             .with("clip", m_clip == noClip ? "" : m_clip)}};
    }

    void askForPrefab(double ownHeight)
    {
        const auto name = std::make_shared<std::string>(nameForFile(path()));
        const auto height = std::make_shared<double>(ownHeight > 8 || ownHeight < 0.1 ? 1.5 : ownHeight);
        const Callback make = [this, name, height, ownHeight] {
            const std::filesystem::path folder = fileInGame(context().folder, "prefabs");
            const double scale =
                ownHeight > 0 ? std::clamp(std::round(*height / ownHeight * 1e4) / 1e4, 1e-4, 64.0) : 1;
            checkFreeName(folder, *name);
            const std::string fields = jsonString(artField()) + ": " + jsonString(m_name) +
                                       (scale == 1 ? "" : R"(, "scale": )" + plainNumber(scale)) +
                                       (m_isSprite ? R"(, "lift": )" + plainNumber(*height / 2) : "") +
                                       (m_clip == noClip ? "" : R"(, "clip": )" + jsonString(m_clip));
            context().changeFiles("Make the prefab " + *name,
                                  {{folder / pathFromText(*name + ".json"),
                                    "{\n    \"format\": 1,\n    \"components\": {\n        " +
                                        jsonString(component()) + ": { " + fields + " }\n    }\n}\n"}});
            context().open(folder / pathFromText(*name + ".json"));
        };
        context().ask({"Make a prefab", "", {{"Make", make}}, [name, height] {
                           return Fields{nameField(name), numberField(
                                                              "Height", *height, {0.01, 256},
                                                              [height](double blocks) { *height = blocks; },
                                                              "In blocks. A player is about 1.8.")};
                       }});
    }

    bool m_isSprite;
    std::string m_name;
    std::string m_clip = noClip;
    OrbitCamera m_camera = pedestalCamera();
    PreviewBuilder m_previewBuilder;
    std::shared_ptr<const Game> m_stagedGame;
    std::shared_ptr<const ColumnMap> m_columns;
};

} // namespace

DocumentKind artKind()
{
    const auto matches = [](std::string_view relative) {
        return (relative.starts_with("assets/models/") && isModelFile(pathFromText(relative))) ||
               (relative.starts_with("assets/sprites/") && isAsepriteFile(pathFromText(relative)));
    };
    const auto read = [](const std::filesystem::path& path, const GameFolder& files, Task&) -> Revision {
        return std::make_shared<ArtContents>(UnsavedFiles{{path, files.read(path, maxModelMiB)}});
    };
    return {"sprite", matches, read, openAs<ArtViewer>};
}

} // namespace lapidary
