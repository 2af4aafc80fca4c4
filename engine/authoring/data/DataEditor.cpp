#include "authoring/BiomeMap.h"
#include "authoring/BoundValues.h"
#include "authoring/JointGizmo.h"
#include "authoring/OrbitCamera.h"
#include "authoring/PreviewBuilder.h"
#include "authoring/data/EntryList.h"
#include "authoring/data/JsonForm.h"
#include "authoring/data/PatternPreview.h"
#include "authoring/data/Pedestal.h"
#include "authoring/data/ShapeBoxTool.h"
#include "authoring/data/SpriteForm.h"
#include "authoring/data/TerrainPreview.h"
#include "authoring/data/TextEditor.h"
#include "authoring/document/CommonFields.h"
#include "authoring/document/DocumentKinds.h"
#include "authoring/renaming/References.h"
#include "content/BlocksFile.h"
#include "content/FileKind.h"
#include "content/Reflect.h"
#include "core/Files.h"
#include "formats/JsonView.h"
#include "formats/tiled/JsonVocabulary.h"
#include "gameplay/character/Figure.h"
#include "sim/Event.h"

namespace lapidary {

namespace {

/// A JSON file of definitions: its text, an inspector over it, and a preview of the thing that is chosen.
class DataEditor : public TextEditor {
public:
    DataEditor(EditorContext& context, const std::filesystem::path& path, Revision revision)
        : TextEditor(context, path, std::move(revision)), m_sort(sortOfFile(path, context.folder)),
          m_seed(context.game->seed)
    {
        m_camera.distance = m_sort == "particles" ? 7 : m_camera.distance;
        DataEditor::follow();
    }

    const char* canvas() const override
    {
        return isAmong(m_sort, " prefabs blocks items particles biomes patterns sprites ") ? "PreviewCanvas"
                                                                                           : "TextCanvas";
    }
    bool definesThings() const override { return true; }
    void point(const Pointer& pointer) override
    {
        m_blocksInView = std::clamp(m_blocksInView * std::pow(0.85, pointer.wheel), 4.0, 100.0);
        if (m_sort == "blocks")
            m_shapes.point(pointer);
        if (m_sort == "biomes")
            m_terrain.point(pointer, size());
        else if (!m_shapes.isDragging())
            turnAboutPedestal(m_camera, pointer, size());
    }
    void cancel() override { m_shapes.cancel(); }

    void describe(Panels& panels) override
    {
        panels.hint = "Change it in the inspector or in the text. Comments stay as they are.";
        if (m_sort == "biomes") {
            panels.options = {choiceField("View", m_showsMap ? "Map" : "3D", {"3D", "Map"},
                                          [this](const std::string& name) { m_showsMap = name == "Map"; }),
                              textField("Seed", std::to_string(m_seed),
                                        [this](const std::string& text) { m_seed = seedFromText(text); })};
            if (m_showsMap) {
                panels.picture = pictureOfBiomes(game(), m_seed, m_span);
                panels.options.push_back(countField("Blocks across", m_span, 256, 32768));
            } else {
                m_terrain.addOptions(panels.options);
                panels.hint = "The view follows the text as you type. Drag to turn it, and with the middle "
                              "button to move. The wheel zooms.";
            }
        }
        if (m_sort == "sprites" && m_json)
            offerImages(panels.options);
        if (!m_json) {
            panels.inspector = {noteField("The inspector comes back when the text is JSON again."),
                                noteField(m_fault)};
            return;
        }
        const JsonValue* entries = m_json->find({m_sort});
        if (entries && isAmong(m_sort, " blocks items particles biomes recipes spawns patterns sprites "))
            listEntries(panels, *entries);
        if (m_sort == "game")
            listDeclarations(panels);
        const std::vector keys = m_list.selected();
        if (keys.size() < 2)
            return inspect(panels.inspector, m_list.chosen);
        panels.inspector = commonFields(*this, std::to_string(keys.size()) + ' ' + m_sort, keys.size(),
                                        [&](std::size_t index) {
                                            Fields form;
                                            inspect(form, keys[index]);
                                            return form;
                                        });
    }

    void reveal(int line) override
    {
        const JsonValue* entries = m_json ? m_json->find({m_sort}) : nullptr;
        for (std::size_t index = 0;
             entries && index < entries->children.size() && entries->children[index].line <= line; ++index)
            m_list.chosen = EntryList::keyOf(*entries, index);
    }

    CanvasView view(double seconds) override
    {
        if (m_sort == "biomes")
            return m_showsMap ? CanvasView() : m_terrain.view(context().game, m_seed);
        const std::string name = m_sort == "prefabs" ? nameInGame() : m_list.chosen;
        if (m_stagedGame != context().game || m_stagedName != name || m_stagedClip != m_clip)
            stage(name);
        if (m_range)
            return m_range->view(seconds, size(), m_blocksInView);
        CanvasView view{.snapshot = m_previewBuilder.snapshot(m_columns, pedestal, 11, seconds),
                        .pose = m_camera.pose(),
                        .animated = m_isAnimated};
        if (m_sort == "particles" && game().particles.find(name) && seconds >= m_nextBurst) {
            view.effects.push_back({Effect::Kind::Particles, name, m_camera.target,
                                    static_cast<ItemId>(game().items.size() > 1 ? 1 : 0), 1});
            m_nextBurst = seconds + 1.2;
        }
        return view;
    }

    Overlay overlay() override
    {
        Overlay overlay = m_range && !m_list.chosen.empty() ? m_range->overlay() : Overlay();
        if (m_sort == "blocks")
            m_shapes.draw(overlay);
        for (const Level::Placement& entity : m_physical) {
            const bool isSideView = isSeenFromSide(m_stagedGame->prefabs[entity.prefab], *m_stagedGame);
            for (const auto& [from, to, tone] :
                 JointGizmo(entity, m_physical, isSideView, *m_stagedGame).lines)
                m_camera.drawLine(overlay, from, to, size(), tone);
        }
        return overlay;
    }

private:
    void follow() override
    {
        try {
            m_json.emplace(text(), pathText(path().filename()));
        } catch (const Error& error) {
            m_json.reset();
            m_fault = error.what();
        }
        m_list.follow();
    }

    void change(const std::string& name, const std::function<void(JsonText&)>& edit)
    {
        JsonText json(text(), pathText(path().filename()));
        edit(json);
        setText(name, json.text());
    }

    const Schema& schema() const
    {
        static const Schema anything;
        const FileKind* kind = fileKindNamed(m_sort);
        return kind ? kind->schema : anything;
    }

    void stage(const std::string& name)
    {
        m_stagedGame = context().game;
        m_stagedName = name;
        m_stagedClip = m_clip;
        if (m_sort == "patterns" || m_sort == "sprites") {
            m_range =
                std::make_unique<PatternPreview>(m_stagedGame, m_sort == "patterns" ? name : "",
                                                 m_sort == "sprites" ? name : "", *context().workers, m_clip);
            return;
        }
        m_physical.clear();
        Level level;
        const auto figure = game().components.indexOf(Figure::name);
        const Prefab* prefab = m_sort == "prefabs" ? game().prefabs.find(name) : nullptr;
        if (prefab && (!prefab->children.empty() ||
                       prefab->components.contains(game().components.require("body", "component"))))
            level.entities = m_physical = stagedAtTrueSize(game().prefabs.require(name, "prefab"), game(),
                                                           m_camera, !std::exchange(m_hasFramed, true));
        else if (prefab)
            level.entities.push_back(fittedOnPedestal(
                BoundValues(m_stagedGame, *context().workers).of(*prefab, prefab->components, pedestal),
                game()));
        if (m_sort == "items" && figure && game().items.find(name))
            level.entities.push_back({0,
                                      {},
                                      pedestal,
                                      {{*figure, game()
                                                     .components[*figure]
                                                     .initial.with("item", game().items.find(name)->name)
                                                     .with("size", 1.3)}}});
        const auto block = m_sort == "blocks" ? game().blocks.find(lowerCase(name)) : std::nullopt;
        m_columns = columnsWith(block ? game().blocks.defaultState(*block) : BlockState::Air, game().blocks);
        m_previewBuilder.setEntities(m_stagedGame, level);
        const auto isOfBlock = [&](const TextureAnimation& animation) {
            return std::ranges::count(game().blocks[game().blocks.defaultState(*block)].textures,
                                      animation.texture) > 0;
        };
        m_isAnimated = m_sort == "particles" ||
                       (block && std::ranges::any_of(game().textureAnimations, isOfBlock)) ||
                       (!level.entities.empty() && isAnimatedLook(level.entities.front().components, game()));
    }

    /// The files of assets/sprites that have no entry of their name.
    void offerImages(Fields& options)
    {
        std::vector images = namesOfSubject("image", game());
        std::erase_if(images, [this](const std::string& name) { return m_json->find({m_sort, name}); });
        if (!images.empty())
            options.push_back(choiceField("Add an image", "", images, [this](const std::string& name) {
                m_list.chosen = name;
                change("Add " + name, [&](JsonText& text) { text.set({m_sort, name}, "{}"); });
            }));
        else if (game().sprites.size() == 0)
            options.push_back(noteField("Put a PNG or an Aseprite file in assets/sprites to begin."));
    }

    /// The settings of each texture that a block names.
    void addAnimations(JsonForm& fields, JsonView texture, std::set<std::string>& seen)
    {
        for (const JsonView part : texture.entries())
            addAnimations(fields, part, seen);
        if (!texture.text().empty() && seen.insert(texture.text()).second)
            fields.add("Animation of " + texture.text(), schema().member("textures")->entries.front(),
                       {"textures", texture.text()});
    }

    void listEntries(Panels& panels, const JsonValue& entries)
    {
        const Schema* list = schema().member(m_sort);
        m_list.describe(panels, list && !list->entries.empty() ? plainestJson(list->entries.front()) : "{}");
        panels.commands.push_back(
            renameCommand(m_list.selected().size() == 1 && entries.kind == JsonValue::Kind::Object));
        if (m_sort == "blocks")
            m_shapes.describe(panels);
    }

    void listDeclarations(Panels& panels)
    {
        const bool chosen = m_json->find({m_section, m_list.chosen}) != nullptr;
        panels.entitiesTitle = "Declared";
        panels.entities.push_back({"The game", "world", [this] { m_list.chosen.clear(); }, !chosen});
        for (const std::string& section : splitWords("variables components phases actions")) {
            const JsonValue* entries = m_json->find({section});
            for (std::size_t index = 0; entries && index < entries->children.size(); ++index) {
                const std::string key = EntryList::keyOf(*entries, index);
                panels.entities.push_back({key, "data",
                                           [this, section, key] {
                                               m_section = section;
                                               m_list.chosen = key;
                                           },
                                           section == m_section && key == m_list.chosen, 0,
                                           subjectOfKeys(m_sort, {section})});
            }
        }
        panels.commands.push_back(renameCommand(chosen));
    }

    Callback renaming()
    {
        return [this] { context().rename(subjectOfKeys(m_sort, {m_section}), m_list.chosen); };
    }

    EditorCommand renameCommand(bool enabled)
    {
        return {"edit.rename", "Edit", "Rename the chosen one…", "F2", "", renaming(), enabled};
    }

    void inspect(Fields& form, const std::string& key)
    {
        JsonForm fields(form, *m_json, context(), m_sort, m_change);
        const Schema* list = schema().member(m_section);
        const JsonValue* chosen = m_json->find({m_section, key});
        if (m_sort == "prefabs") {
            const Prefab* prefab = game().prefabs.find(nameInGame());
            if (const Vec3 look = prefab ? sizeOfLook(prefab->components, game()) : Vec3(0); look != Vec3(0))
                form.push_back(sizeNote(look));
            fields.addComponents({"components"}, {});
            fields.addMembers(schema(), {}, 0, " components ");
        } else if (!chosen || !list || list->entries.empty()) {
            fields.addMembers(schema(), {}, 0, m_sort == "biomes" ? " biomes " : "");
        } else if (const Schema& entry = shownForm(list->entries.front(), chosen); entry.members.empty()) {
            fields.add(key, list->entries.front(), {m_section, key});
            if (!chosen->key.empty())
                form.push_back(buttonField("Rename…", renaming()));
        } else {
            form.push_back(headingField(labelFromName(chosen->key.empty() ? m_sort : key)));
            if (!chosen->key.empty())
                form.push_back(buttonField("Rename…", renaming()));
            if (const SpriteKind* sprite = m_sort == "sprites" ? game().sprites.find(key) : nullptr)
                return SpriteForm(form, *m_json, context(), m_change, m_clip).add(*sprite, entry);
            fields.addMembers(entry, {m_section, key});
            if (std::set<std::string> seen; m_sort == "blocks")
                addAnimations(fields, JsonView(*chosen)["texture"], seen);
            if (const std::optional shape =
                    m_sort == "blocks" && key == m_list.chosen ? m_shapes.shapePath() : std::nullopt)
                fields.add("Its shape", schema().member("shapes")->entries.front(), *shape);
        }
    }

    std::string m_sort;
    /// The member that holds the chosen entry. Only game.json has several.
    std::string m_section = m_sort;
    /// The parsed text, or nothing and the syntax error.
    std::optional<JsonText> m_json;
    std::string m_fault;
    JsonForm::Change m_change = [this](const std::string& name, const auto& how) { change(name, how); };
    EntryList m_list{*this, m_json, m_sort, m_change};
    std::uint64_t m_seed;
    int m_span = 4096;

    OrbitCamera m_camera = pedestalCamera();
    ShapeBoxTool m_shapes{*this, m_json, m_list.chosen, m_camera, m_change};
    PreviewBuilder m_previewBuilder;
    TerrainPreview m_terrain{*context().workers};
    bool m_showsMap = false;
    std::shared_ptr<const Game> m_stagedGame;
    std::string m_stagedName;
    std::string m_stagedClip;
    std::shared_ptr<const ColumnMap> m_columns;
    bool m_isAnimated = false;
    bool m_hasFramed = false;
    /// The entities whose bodies and joints are outlined.
    std::vector<Level::Placement> m_physical;
    double m_nextBurst = 0;
    /// Null unless it shows a pattern or a sprite.
    std::unique_ptr<PatternPreview> m_range;
    double m_blocksInView = 24;
    std::string m_clip;
};

} // namespace

DocumentKind dataKind()
{
    const auto matches = [](std::string_view relative) {
        return relative.ends_with(".json") &&
               (relative.starts_with("prefabs/") || relative.find('/') == std::string_view::npos);
    };
    return {"data", matches, textKind().read, openAs<DataEditor>};
}

} // namespace lapidary
