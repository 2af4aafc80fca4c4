#include "authoring/voxels/LevelPanels.h"

#include "authoring/BiomeMap.h"
#include "authoring/data/JsonForm.h"
#include "authoring/document/CommonFields.h"
#include "authoring/document/JsonEntries.h"
#include "authoring/voxels/LevelCommands.h"
#include "content/BlocksFile.h"
#include "content/FileKind.h"
#include "core/Files.h"

namespace lapidary {

namespace {

FormField cornerField(const char* label, BlockPos pos, const std::function<void(BlockPos)>& set)
{
    return numbersField(label, {1.0 * pos.x, 1.0 * pos.y, 1.0 * pos.z}, {-1e9, 1e9, true},
                        [set](const std::vector<double>& given) {
                            set(blockAt({given[0], std::clamp(given[1], 0.0, worldHeight - 1.0), given[2]}));
                        });
}

FormField blendField(LevelEditState& state)
{
    FormField field = enumField(
        "Blend", state.blend, {"One block", "Mix", "Gradient"},
        "A mix chooses among blocks by their weights. A gradient goes through them from the lowest up.");
    field.set = [&state, set = field.set](const std::string& name) {
        set(name);
        if (state.mixed.empty())
            state.mixed = {{state.block.substr(0, state.block.find('[')), 1}};
        state.gradientLow =
            state.selection
                ? state.selection->low.y
                : std::max(0, floorToInt(state.lastAimed ? state.lastAimed->pos.y : state.camera.target.y));
        state.gradientHigh = state.selection ? state.selection->high.y : state.gradientLow + 10;
    };
    return field;
}

void inspectMix(LevelEditState& state, Fields& form)
{
    form.push_back(headingField(state.blend == BlockMix::Blend::Mix ? "Weights of the mix"
                                                                    : "Gradient, from the lowest up"));
    for (auto& [name, weight] : state.mixed) {
        form.push_back(countField(labelFromName(name), weight, 1, 1000, "Its share."));
        form.back().pictures = {"item:" + name};
    }
    if (state.blend == BlockMix::Blend::Gradient)
        form.insert(form.end(), {countField("From y", state.gradientLow, 0, worldHeight - 1),
                                 countField("To y", state.gradientHigh, 0, worldHeight - 1)});
}

Fields inspectEntity(LevelEditState& state, int entity)
{
    Fields form{headingField("Entity")};
    JsonForm fields(form, *state.contents().json, state.context(), "levels",
                    [&state](const std::string& name, const auto& edit) { state.changeJson(name, edit); });
    const Prefab* prefab = state.game().prefabs.find(state.prefabOf(entity));
    const JsonValue* name = state.contents().json->find(state.pathOf(entity) / "name");
    fields.addMembers(levelFile().schema.member("entities")->entries.front(), state.pathOf(entity), 0,
                      " components ");
    fields.addComponents(state.pathOf(entity) / "components",
                         prefab ? prefab->components : ComponentValues());
    if (name)
        form.push_back(buttonField("Rename it in rules too…",
                                   [&state, text = name->text] { state.context().rename("name", text); }));
    return form;
}

} // namespace

Palette blockPalette(LevelEditState& state, bool takesPlaceTool)
{
    Palette palette{"Blocks"};
    const BlockTable& table = state.game().blocks;
    const BlockState held = table.parse(state.block);
    const bool isOne = state.blend == BlockMix::Blend::One;
    std::vector<std::string> names;
    for (const ItemType& item : state.game().items) {
        if (item.block == BlockId::Air ||
            lowerCase(item.label + ' ' + item.name).find(lowerCase(state.sought)) == std::string::npos)
            continue;
        names.push_back(item.name);
        palette.swatches.push_back(
            {"item:" + item.name, item.label,
             isOne ? item.block == table[held].block
                   : std::ranges::count(state.mixed, item.name, &std::pair<std::string, int>::first) > 0});
    }
    palette.picksOnce = !isOne;
    palette.pick = [&state, names, takesPlaceTool, isOne](int, int index) {
        const std::string& name = names.at(index);
        if (isOne || std::erase_if(state.mixed, [&](const auto& part) { return part.first == name; }) == 0) {
            state.block = name;
            if (!isOne)
                state.mixed.emplace_back(name, 1);
        } else if (!state.mixed.empty()) {
            state.block = state.mixed.back().first;
        }
        if (takesPlaceTool)
            state.takeTool(placeToolId);
    };
    palette.title += isOne ? ": " + table.type(held).label : ": click those to blend";
    palette.form = {
        textField("Find", state.sought, [&state](const std::string& text) { state.sought = text; }),
        blendField(state)};
    palette.form.front().isLive = true;
    return palette;
}

Palette structurePalette(LevelEditState& state)
{
    Palette palette{.title = "Structures", .showsNames = true};
    for (const Structure& structure : state.game().structures)
        palette.swatches.push_back(
            {"structure:" + structure.name, structure.name, structure.name == state.structure});
    if (palette.swatches.empty())
        palette.form = {noteField("Select some blocks and save them as a structure, from the Edit menu; or "
                                  "import a .vox or .schem file.")};
    palette.pick = [&state](int, int index) { state.holdStructure(state.game().structures[index]); };
    return palette;
}

void inspectBlock(LevelEditState& state, Fields& form)
{
    const BlockTable& table = state.game().blocks;
    const BlockState held = table.parse(state.block);
    for (const Property property : table.type(held).properties) {
        const PropertyInfo& info = propertyInfos()[static_cast<std::size_t>(property)];
        if ((property >= Property::North && property <= Property::West) || property == Property::Part)
            continue;
        const bool chosen = state.block.find('[') != std::string::npos;

        form.push_back(choiceField(
            labelFromName(info.name), chosen ? info.values[table.value(held, property)] : "as placed",
            info.values, [&state, held, property, &info](const std::string& value) {
                state.block = state.game().blocks.describe(state.game().blocks.with(
                    held, property,
                    static_cast<int>((std::ranges::find(info.values, value) - info.values.begin()) %
                                     std::ssize(info.values))));
            }));
    }
}

void listEntities(LevelEditState& state, Panels& panels)
{
    panels.entitiesTitle = "Entities";
    for (int entity = LevelEditState::startIndex; entity < state.entityCount(); ++entity) {
        const JsonValue* name = state.contents().json->find(state.pathOf(entity) / "name");
        const Callback pick = [&state, entity] {
            state.takeTool(entityToolId);
            state.entities = {entity};
            const std::optional seen = state.camera.project(state.positionOf(entity), state.size());
            if (!seen || *seen != glm::clamp(*seen, Vec2(0), state.size()))
                state.frame();
        };
        if (entity == LevelEditState::startIndex)
            panels.entities.push_back({"Start", "spawn", pick, state.entities.contains(entity)});
        else
            panels.entities.push_back({name ? name->text : state.prefabOf(entity), "prefab", pick,
                                       state.entities.contains(entity), 0,
                                       name ? state.prefabOf(entity) : ""});
        panels.entities.back().toggle = [&state, entity] {
            state.takeTool(entityToolId);
            state.entities.click({entity}, true);
        };
        if (entity == LevelEditState::startIndex)
            continue;
        panels.entities.back().drop =
            [&state, from = static_cast<std::size_t>(entity)](std::size_t row, ListRow::Landing landing) {
                const std::pair places = landingOf(from, std::max<std::size_t>(row, 1) - 1,
                                                   row == 0 ? ListRow::Landing::Before : landing);
                state.changeJson("Reorder entities",
                                 [&](JsonText& json) { moveEntry(json, {"entities"}, from, places.first); });
                state.entities = {static_cast<int>(places.second)};
            };
    }
}

void inspectLevel(LevelEditState& state, Fields& form)
{
    if (const std::vector chosen(state.entities.lower_bound(0), state.entities.end()); !chosen.empty()) {
        form = commonFields(state.editor(), std::to_string(chosen.size()) + " entities", chosen.size(),
                            [&](std::size_t index) { return inspectEntity(state, chosen[index]); });
        return;
    }
    if (state.blend != BlockMix::Blend::One && state.entities.empty())
        inspectMix(state, form);
    JsonForm fields(form, *state.contents().json, state.context(), "levels",
                    [&state](const std::string& name, const auto& edit) { state.changeJson(name, edit); });
    Schema schema = levelFile().schema;
    const Value facts =
        Value::Record{{"label", state.level.label},
                      {"start", Value::List{state.foundStart.x, state.foundStart.y, state.foundStart.z}},
                      {"hour", double{state.game().sky.startHour}},
                      {"keeps", state.game().keeps}};
    for (Schema& member : schema.members)
        member.fallback = facts[member.name].isNothing() ? member.fallback : facts[member.name];
    if (state.selection) {
        form.insert(form.end(), {headingField("Selection", [&state] { state.selection.reset(); }),
                                 cornerField("From", state.selection->low,
                                             [&state](BlockPos pos) {
                                                 state.selection = cellsBetween(pos, state.selection->high);
                                             }),
                                 cornerField("To", state.selection->high,
                                             [&state](BlockPos pos) {
                                                 state.selection = cellsBetween(state.selection->low, pos);
                                             }),
                                 buttonField("Save as a structure…", [&state] { askForStructure(state); })});
    }
    form.push_back(headingField(state.isStructure() ? "Structure" : "Level"));
    if (state.isStructure())
        return form.push_back(noteField("Levels stamp it with the structure tool. To have a biome scatter "
                                        "it, open biomes.json and add it under the biome's Structures."));
    fields.addMembers(schema, {}, 0, " entities voxels blocks ");
    if (state.level.generated && state.game().world.isValid()) {
        constexpr int span = 2048;
        const SetText go = [&state](const std::string& text) {
            const std::vector shares = splitWords(text, ",");
            const BlockPos pos = blockAt(Vec3(parseNumber(shares.at(0)).value_or(0.5) - 0.5, 0,
                                              parseNumber(shares.at(1)).value_or(0.5) - 0.5) *
                                         double{span});
            state.camera.target =
                cornerOf(pos) + Vec3(0,
                                     Landscape(state.game().world, state.terrain->source().ground().seed)
                                             .sampleSurface(std::array{pos.x}, std::array{pos.z})
                                             .front()
                                             .height +
                                         4,
                                     0);
        };
        const Vec2 here = Vec2(state.camera.target.x, state.camera.target.z) / double{span} + 0.5;
        form.push_back(headingField("World"));
        form.push_back({.kind = FormField::Kind::Picture,
                        .label = "Biomes",
                        .value = pictureOfBiomes(state.game(), state.terrain->source().ground().seed, span),
                        .set = go,
                        .help = "Click to go there. Its settings are in biomes.json.",
                        .marks = {{{here - 0.015, here + 0.015}, "#ff7066"}}});
    }
    if (const Schema* boxes = schema.member("blocks"))
        fields.add("Boxes under all else", *boxes, {"blocks"});
}

} // namespace lapidary
