#include "authoring/voxels/LevelEditor.h"
#include "content/BlocksFile.h"
#include "core/Files.h"

namespace lapidary {

namespace {

struct LevelToolInfo {
    const char* title;
    const char* shortcut;
    const char* icon;
    const char* hint;
};

/// By LevelEditor::Tool.
constexpr auto levelTools = std::to_array<LevelToolInfo>({
    {"Place", "B", "place", "Drag to place blocks. Shift erases and Ctrl picks."},
    {"Erase", "E", "erase", "Drag to erase blocks."},
    {"Paint", "G", "paint", "Drag to change the blocks that are there."},
    {"Box", "P", "box", "Drag from corner to corner. The wheel sets its depth meanwhile."},
    {"Sphere", "C", "sphere", "Drag from the middle outwards."},
    {"Line", "L", "line", "Drag from end to end."},
    {"Fill", "F", "bucket", "Click to fill a hollow up to that level, or to change what joins a block."},
    {"Replace", "H", "replace", "Click a block to replace its kind in the selection, or within 32 blocks."},
    {"Picker", "I", "picker", "Click a block to build with it."},
    {"Select blocks", "R", "select",
     "Drag from corner to corner. The wheel sets its depth meanwhile, and Shift extends."},
    {"Move blocks", "M", "move",
     "Drag the selection along the face that you take hold of. Ctrl leaves a copy."},
    {"Stamp a structure", "T", "structure", "Click to stamp. Z turns it, and X mirrors it."},
    {"Select entities", "S", "pointer",
     "Drag an entity over the ground, its arrows to move it, or its ring to turn it."},
    {"Place a prefab", "O", "prefab", "Click to place the prefab that is chosen in the palette."},
});

/// Blocks go by name, since the game may be read again before they are pasted.
struct LevelClipping {
    BlockPos size = {};
    Voxels voxels = {};
    std::string entity = {};
};

FormField cornerField(const char* label, BlockPos pos, const std::function<void(BlockPos)>& set)
{
    return numbersField(label, {1.0 * pos.x, 1.0 * pos.y, 1.0 * pos.z}, {-1e9, 1e9, true},
                        [set](const std::vector<double>& given) {
                            set(blockAt({given[0], std::clamp(given[1], 0.0, worldHeight - 1.0), given[2]}));
                        });
}

} // namespace

void LevelEditor::addToolCommands(Panels& panels)
{
    for (std::size_t index = 0; index < levelTools.size() - (isStructure() ? 2 : 0); ++index) {
        const auto tool = static_cast<Tool>(index);
        panels.commands.push_back({"Tools", levelTools[index].title, levelTools[index].shortcut,
                                   levelTools[index].icon, [this, tool] { takeTool(tool); }, true,
                                   m_tool == tool,
                                   tool == Tool::Place || tool == Tool::Select || tool == Tool::Pointer});
    }
    const auto mirror = [this](int axis) -> Deed {
        return [this, axis] {
            transformBlocks("Mirror blocks",
                            [this, axis](const Clump& clump) { return clump.mirrored(axis, game().blocks); });
        };
    };
    const auto turn = [this](bool right) -> Deed {
        return [this, right] {
            transformBlocks("Turn blocks", [&table = game().blocks, right](const Clump& clump) {
                return right ? clump.turned(table) : clump.turned(table).turned(table).turned(table);
            });
        };
    };
    const bool any = m_tool == Tool::Stamp || m_selection;
    panels.commands.insert(panels.commands.end(),
                           {{"Tools", "Mirror east and west", "X", "flipX", mirror(0), any, {}, true},
                            {"Tools", "Mirror north and south", "Shift+X", "", mirror(2), any},
                            {"Tools", "Mirror up and down", "Y", "flipY", mirror(1), any},
                            {"Tools", "Turn left", "Shift+Z", "turnLeft", turn(false), any},
                            {"Tools", "Turn right", "Z", "turnRight", turn(true), any}});
}

void LevelEditor::copy()
{
    if (m_entity >= 0) {
        workshop().clipboard =
            LevelClipping{.entity = contents().json->sourceOf(*contents().json->find(pathOf(*m_entity)))};
        return;
    }
    const Clump clump = selectedBlocks();

    workshop().clipboard = LevelClipping{clump.size, clump.voxels(game().blocks)};
}

void LevelEditor::paste()
{
    const auto clipping = std::any_cast<LevelClipping>(workshop().clipboard);
    if (!clipping.entity.empty() && !isStructure()) {
        takeTool(Tool::Pointer);
        return addEntity("Paste an entity", clipping.entity,
                         m_aim ? cornerOf(m_aim->pos.next(m_aim->face)) + Vec3(0.5, 0, 0.5)
                               : m_camera.target);
    }
    catchUp();
    m_stamp = {clipping.size};
    const std::vector<BlockState>& states = m_terrain->statesOf(clipping.voxels);
    for (const auto& [pos, cells] : clipping.voxels.sections) {
        for (int cell = 0; cell < cellsPerSection; ++cell) {
            if ((*cells)[cell] != 0)
                m_stamp.blocks.emplace_back(
                    cellPlace(cell).offset(originOf(pos).x, originOf(pos).y, originOf(pos).z),
                    states[(*cells)[cell]]);
        }
    }
    m_structure.clear();
    takeTool(Tool::Stamp);
    pointBlocks({});
}

void LevelEditor::askForStructure()
{
    const auto name = std::make_shared<std::string>();
    const Deed save = [this, name] {
        checkNewName(*name);
        if (game().structures.find(*name))
            throw Error("the game has a structure called " + inQuotes(*name) + " already");
        const Clump clump = selectedBlocks();
        if (clump.blocks.empty())
            throw Error("the selection holds only air");
        JsonText json("{\n    \"format\": 1\n}\n", *name);
        json.set({"voxels"}, jsonOfVoxels(clump.voxels(game().blocks)));
        workshop().changeFiles(
            "Save the structure " + *name,
            {{fileInGame(workshop().folder, "structures") / pathFromText(*name + ".json"), json.text()}});
    };
    workshop().ask({"Save as a structure",
                    "Any level can then stamp it, and a biome can scatter it.",
                    {{"Save", save}},
                    [name] {
                        return Fields{
                            textField("Name", *name, [name](const std::string& text) { *name = text; })};
                    }});
}

void LevelEditor::addEditCommands(Panels& panels)
{
    const bool any = m_entity >= 0 || m_selection;
    const auto remove = [this](const std::string& name) {
        cancel();
        if (m_entity < 0)
            return fillSelection(name, BlockState::Air);
        changeJson(name, [path = pathOf(*std::exchange(m_entity, std::nullopt))](JsonText& json) {
            json.remove(path);
        });
    };
    const Deed cut = [this, remove] {
        copy();
        remove("Cut");
    };
    const Deed none = [this] {
        if (!m_drag && !m_grip) {
            m_selection.reset();
            m_entity.reset();
        }
        cancel();
    };
    panels.commands.insert(panels.commands.end(),
                           {{"Edit", "Cut", "Ctrl+X", "", cut, any, {}, true},
                            {"Edit", "Copy", "Ctrl+C", "", [this] { copy(); }, any},
                            {"Edit", "Paste", "Ctrl+V", "", [this] { paste(); },
                             workshop().clipboard.type() == typeid(LevelClipping)},
                            {"Edit", "Delete", "Del", "", [remove] { remove("Delete"); }, any},
                            {"Edit", "Fill the selection", "Ctrl+F", "",
                             [this] { fillSelection("Fill the selection", game().blocks.parse(m_block)); },
                             m_selection.has_value()},
                            {"Edit", "Save the selection as a structure…", "", "",
                             [this] { askForStructure(); }, m_selection.has_value()},
                            {"Edit",
                             "Select all that was built",
                             "Ctrl+A",
                             "",
                             [this] {
                                 m_selection = contents().voxels.bounds();
                                 if (!m_selection)
                                     throw Error("nothing has been built with the tools in this level yet");
                             },
                             true,
                             {},
                             true},
                            {"Edit", "Select none", "Ctrl+Shift+A Esc", "", none}});
}

void LevelEditor::addViewCommands(Panels& panels)
{
    const Deed toggleSlice = [this] {
        m_slices = !m_slices;
        m_slice = std::clamp(m_aim ? m_aim->pos.y : floorToInt(m_camera.target.y), 0, worldHeight - 1);
    };
    const auto step = [this](int by) -> Deed {
        return [this, by] { m_slice = std::clamp(m_slice + by, 0, worldHeight - 1); };
    };
    panels.commands.insert(
        panels.commands.end(),
        {{"View", "Orbit camera", "Shift+O", "orbit", [this] { m_camera.flies = false; }, true,
          !m_camera.flies, true},
         {"View", "Fly camera", "Shift+F", "fly", [this] { m_camera.flies = true; }, true, m_camera.flies},
         {"View", "Frame the selection", "Ctrl+/", "", [this] { frame(); }},
         {"View", "Slice", "V", "slice", toggleSlice, true, m_slices, true},
         {"View", "Raise the slice", "PgUp", "", step(1), m_slices},
         {"View", "Lower the slice", "PgDown", "", step(-1), m_slices}});
}

Palette LevelEditor::blockPalette()
{
    Palette palette{"Blocks"};
    const BlockTable& table = game().blocks;
    const BlockState state = table.parse(m_block);
    std::vector<std::string> names;
    for (const ItemType& item : game().items) {
        if (item.block == BlockId::Air ||
            lowerCase(item.label + ' ' + item.name).find(lowerCase(m_sought)) == std::string::npos)
            continue;
        names.push_back(item.name);
        palette.swatches.push_back({"item:" + item.name, item.label, item.block == table[state].block});
    }
    palette.pick = [this, names](int, int index) {
        m_block = names.at(index);
        if (m_tool == Tool::Erase || m_tool == Tool::Picker)
            takeTool(Tool::Place);
    };
    palette.title += ": " + table.type(state).label;
    palette.form = {textField("Find", m_sought, [this](const std::string& text) { m_sought = text; })};
    return palette;
}

void LevelEditor::inspectBlock(Fields& form)
{
    const BlockTable& table = game().blocks;
    const BlockState state = table.parse(m_block);
    for (const Property property : table.type(state).properties) {
        const PropertyInfo& info = propertyInfos()[static_cast<std::size_t>(property)];
        if (property >= Property::North || property == Property::Part)
            continue;
        const bool chosen = m_block.find('[') != std::string::npos;
        if (form.empty())
            form.push_back(headingField(table.type(state).label));
        form.push_back(choiceField(
            labelFromName(info.name), chosen ? info.values[table.value(state, property)] : "as placed",
            info.values, [this, state, property, &info](const std::string& value) {
                m_block = game().blocks.describe(game().blocks.with(
                    state, property,
                    static_cast<int>((std::ranges::find(info.values, value) - info.values.begin()) %
                                     std::ssize(info.values))));
            }));
    }
}

Palette LevelEditor::structurePalette()
{
    Palette palette{.title = "Structures", .showsNames = true};
    for (const Structure& structure : game().structures)
        palette.swatches.push_back({"icon:structure", structure.name, structure.name == m_structure});
    if (palette.swatches.empty())
        palette.form = {noteField("Select some blocks and save them as a structure, from the Edit menu; or "
                                  "import a .vox or .schem file.")};
    palette.pick = [this](int, int index) {
        m_structure = game().structures[index].name;
        m_stamp = Clump::of(game().structures[index]);
    };
    return palette;
}

void LevelEditor::describeTool(Panels& panels)
{
    Fields& options = panels.options;
    panels.hint = std::string(levelTools[static_cast<std::size_t>(m_tool)].hint) +
                  " Right button: turn, and fly with WASD.";
    if (m_tool >= Tool::Box && m_tool <= Tool::Fill)
        options.push_back(enumField("Mode", m_mode, {"Add", "Erase", "Paint"}));
    if (m_tool == Tool::Box || m_tool == Tool::Sphere)
        options.push_back(enumField("Body", m_body, {"Solid", "Hollow", "Walls"}));
    if (m_tool == Tool::Box || m_tool == Tool::Select)
        options.push_back(countField("Depth", m_depth, 1, worldHeight,
                                     "How far it reaches from the face that the drag begins on."));
    if (m_tool <= Tool::Paint || m_tool == Tool::Line)
        options.push_back(countField("Size", m_width, 1, 32));
    if (m_tool <= Tool::Fill || m_tool == Tool::Stamp)
        options.push_back(enumField("Mask", m_mask, {"None", "Air", "Blocks", "Selection", "One block"},
                                    "The only cells that it may change."));
    if (m_mask == Brush::Mask::OneBlock && (m_tool <= Tool::Fill || m_tool == Tool::Stamp))
        options.push_back(choiceField("Of", m_masked, listOf(game().items.names()),
                                      [this](const std::string& name) { m_masked = name; }));
    if (m_slices)
        options.push_back(countField("Slice", m_slice, 0, worldHeight - 1,
                                     "All above this y is hidden and kept as it is."));
    if (m_tool >= Tool::Pointer)
        panels.palette = prefabPalette(game(), m_prefab);
    else
        panels.palette = m_tool == Tool::Stamp ? structurePalette() : blockPalette();
    if (m_tool == Tool::Pointer) {
        panels.palette.pick = [this, pick = panels.palette.pick](int from, int to) {
            pick(from, to);
            takeTool(Tool::Prefab);
        };
    }
}

void LevelEditor::listEntities(Panels& panels)
{
    panels.entitiesTitle = "Entities";
    for (int entity = startIndex; entity < entityCount(); ++entity) {
        const JsonValue* name = contents().json->find(pathOf(entity) / "name");
        const Deed pick = [this, entity] {
            takeTool(Tool::Pointer);
            m_entity = entity;
            const std::optional seen = m_camera.project(positionOf(entity), size());
            if (!seen || *seen != glm::clamp(*seen, Vec2(0), size()))
                frame();
        };
        if (entity == startIndex)
            panels.entities.push_back({"Start", "spawn", pick, m_entity == entity});
        else
            panels.entities.push_back({name ? name->text : prefabOf(entity), "prefab", pick,
                                       m_entity == entity, 0, name ? prefabOf(entity) : ""});
    }
}

void LevelEditor::inspect(Fields& form)
{
    JsonForm fields(form, *contents().json, game(), "levels",
                    [this](const std::string& name, const auto& edit) { changeJson(name, edit); });
    FieldSchema level = schemaOfFile(workshop().schemas, "level");
    const Value facts = Value::Record{{"label", m_level.label},
                                      {"start", Value::List{m_foundStart.x, m_foundStart.y, m_foundStart.z}},
                                      {"hour", double{game().sky.startHour}}};
    for (FieldSchema& member : level.members)
        member.fallback = facts[member.name].isNothing() ? member.fallback : jsonOfValue(facts[member.name]);
    if (const FieldSchema* list = level.member("entities"); list && m_entity >= 0) {
        const Prefab* prefab = game().prefabs.find(prefabOf(*m_entity));
        form.push_back(headingField("Entity"));
        fields.addMembers(list->entries.front(), pathOf(*m_entity), 0, " components ");
        if (const JsonValue* name = contents().json->find(pathOf(*m_entity) / "name"))
            form.push_back(buttonField("Rename it in rules too…",
                                       [this, text = name->text] { workshop().rename("name", text); }));
        return fields.addComponents(pathOf(*m_entity) / "components",
                                    prefab ? prefab->components : ComponentValues());
    }
    if (m_tool <= Tool::Replace)
        inspectBlock(form);
    if (m_selection) {
        form.insert(
            form.end(),
            {headingField("Selection", [this] { m_selection.reset(); }),
             cornerField("From", m_selection->low,
                         [this](BlockPos pos) { m_selection = cellsBetween(pos, m_selection->high); }),
             cornerField("To", m_selection->high,
                         [this](BlockPos pos) { m_selection = cellsBetween(m_selection->low, pos); }),
             buttonField("Save as a structure…", [this] { askForStructure(); })});
    }
    form.push_back(headingField(isStructure() ? "Structure" : "Level"));
    if (isStructure())
        return form.push_back(noteField("Levels stamp it with the structure tool. To have a biome scatter "
                                        "it, open biomes.json and add it under the biome's Structures."));
    fields.addMembers(level, {}, 0, " entities voxels blocks ");
    if (m_level.generated && game().world.isSound()) {
        constexpr int span = 2048;
        const SetText go = [this](const std::string& text) {
            const std::vector shares = splitWords(text, ",");
            const BlockPos pos = lapidary::blockAt(Vec3(parseNumber(shares.at(0)).value_or(0.5) - 0.5, 0,
                                                        parseNumber(shares.at(1)).value_or(0.5) - 0.5) *
                                                   double{span});
            m_camera.target =
                cornerOf(pos) +
                Vec3(0,
                     Landscape(game().world, m_terrain->source().ground().seed).sample(pos.x, pos.z).height +
                         4,
                     0);
        };
        const Vec2 here = Vec2(m_camera.target.x, m_camera.target.z) / double{span} + 0.5;
        form.push_back(headingField("World"));
        form.push_back({.kind = FormField::Kind::Picture,
                        .label = "Biomes",
                        .value = pictureOfBiomes(game(), m_terrain->source().ground().seed, span),
                        .set = go,
                        .help = "Click to go there. Its settings are in biomes.json.",
                        .marks = {{{here - 0.015, here + 0.015}, "#ff7066"}}});
    }
    if (const FieldSchema* boxes = level.member("blocks"))
        fields.add("Boxes under all else", *boxes, {"blocks"});
}

void LevelEditor::describe(Panels& panels)
{
    catchUp();
    addEditCommands(panels);
    addToolCommands(panels);
    addViewCommands(panels);
    describeTool(panels);
    if (!isStructure())
        listEntities(panels);
    inspect(panels.inspector);
}

} // namespace lapidary
