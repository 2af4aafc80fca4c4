#include "support/Timelines.h"

#include "animation/Easing.h"
#include "authoring/document/Forms.h"

#include <functional>

namespace lapidary::test {

std::string randomTimeline(Random& random, int elements, const std::string& inner)
{
    const auto number = [&](int low, int high) {
        return plainNumber(random.between(low * 30, high * 30) / 30.0);
    };
    const auto keys = [&](const std::string& field, const std::function<std::string()>& value) {
        std::vector<std::string> entries;
        for (int frame = random.between(0, 40); frame < 130; frame += random.between(1, 60)) {
            const int easing = random.between(0, static_cast<int>(Easing::names().size()));
            entries.push_back(
                '[' + plainNumber(frame / 30.0) + ", " + value() + ", " +
                (easing == 0 ? "[0.1, -0.5, 0.6, 1.5]" : '"' + Easing::names()[easing - 1] + '"') + ']');
        }
        return '"' + field + "\": [" + joined(entries, ", ") + ']';
    };
    const auto plain = [&] { return number(0, 1); };
    const auto wide = [&] { return number(-500, 500); };
    const auto colour = [&] { return "\"#" + std::to_string(random.between(10'000'000, 99'999'999)) + '"'; };
    const auto place = [&] {
        return '[' + number(-20, 20) + ", " + number(10, 20) + ", " + number(-20, 20) + ']';
    };
    const auto word = [&] { return "\"w" + number(0, 9) + '"'; };
    std::vector<std::string> list;
    std::vector<std::string> cues;
    for (int index = 0; index < elements; ++index) {
        const std::vector<std::pair<std::string, std::vector<std::string>>> kinds{
            {R"("rectangle": {})",
             {keys("frame.x", wide), keys("rectangle.fill", colour),
              keys("frame.order", [&] { return std::to_string(random.between(0, 3)); })}},
            {R"("text": {})",
             {keys("text.text", word), keys("frame.rotation", wide), keys("frame.opacity", plain)}},
            {R"("path": {})",
             {keys("path.closed", [&] { return random.between(0, 1) == 0 ? "true" : "false"; }),
              keys("path.points", [&] { return '[' + plain() + ", 0, 1, " + plain() + ']'; })}},
            {R"("camera": {})", {keys("camera.position", place), keys("camera.yaw", wide)}},
            {R"("prefab": {"file": "crate"})",
             {keys("transform.position", place), keys("model.clip", word), keys("transform.yaw", wide)}},
            {R"("entity": {"called": "player"})", {keys("figure.size", plain)}},
            {R"("timeline": {"file": ")" + inner + R"(", "repeats": true, "from": )" + number(0, 2) +
                 R"(, "speed": )" + number(1, 3) + "}",
             {keys("frame.scale", plain)}}};
        const auto& [component, tracks] = kinds[random.between(0, inner.empty() ? 5 : 6)];
        list.push_back("        // A remark, with a comma.\n        {\n            \"name\": \"e" +
                       std::to_string(index) + "\", \"start\": " + number(0, 2) +
                       ", \"end\": " + number(2, 4) + ",\n            \"components\": {" + component +
                       "},\n            \"keys\": {\n                " +
                       joined(tracks, ",\n                ") + "\n            }\n        }");
        cues.push_back(R"({"name": "c)" + std::to_string(index) + R"(", "at": )" + number(0, 4) + '}');
    }
    return "{\n    \"seconds\": 4,\n    \"cues\": [" + joined(cues, ", ") + "],\n    \"elements\": [\n" +
           joined(list, ",\n") + "\n    ]\n}\n";
}

std::string crowdedTimeline(int tracks, int keysEach)
{
    std::vector<std::string> elements;
    for (int track = 0; track < tracks; ++track) {
        std::vector<std::string> keys;
        keys.reserve(static_cast<std::size_t>(keysEach));
        for (int key = 0; key < keysEach; ++key)
            keys.push_back('[' + plainNumber(key / 10.0) + ", " +
                           std::to_string((track * 31 + key * 97) % 1280) + ", \"inOutCubic\"]");
        elements.push_back(R"({"name": "e)" + std::to_string(track) +
                           R"(", "components": {"rectangle": {}}, "keys": {"frame.x": [)" +
                           joined(keys, ", ") + "]}}");
    }
    return R"({"seconds": )" + plainNumber((keysEach - 1) / 10.0) + R"(, "elements": [)" +
           joined(elements, ",\n") + "]}";
}

} // namespace lapidary::test
