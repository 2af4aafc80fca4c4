#include "formats/GltfDocument.h"

#include "core/Files.h"
#include "core/Text.h"
#include "core/Unicode.h"

#include <algorithm>
#include <charconv>
#include <cstring>

namespace lapidary {

namespace {

constexpr std::size_t limitMiB = 64;
constexpr std::size_t maxValues = 2'000'000;
constexpr std::size_t maxNumbers = 64'000'000;
constexpr int largestImage = 4096;

/// Where a file holds indices, with `*` for every entry, and the list that each refers to.
constexpr auto references = std::to_array<std::pair<const char*, const char*>>({
    {"scene", "scenes"},
    {"scenes * nodes *", "nodes"},
    {"nodes * children *", "nodes"},
    {"nodes * mesh", "meshes"},
    {"nodes * skin", "skins"},
    {"skins * joints *", "nodes"},
    {"skins * inverseBindMatrices", "accessors"},
    {"meshes * primitives * attributes *", "accessors"},
    {"meshes * primitives * targets * *", "accessors"},
    {"meshes * primitives * indices", "accessors"},
    {"meshes * primitives * material", "materials"},
    {"materials * pbrMetallicRoughness baseColorTexture index", "textures"},
    {"textures * source", "images"},
    {"textures * sampler", "samplers"},
    {"images * bufferView", "bufferViews"},
    {"accessors * bufferView", "bufferViews"},
    {"accessors * sparse indices bufferView", "bufferViews"},
    {"accessors * sparse values bufferView", "bufferViews"},
    {"bufferViews * buffer", "buffers"},
    {"animations * samplers * input", "accessors"},
    {"animations * samplers * output", "accessors"},
    {"animations * channels * target node", "nodes"},
});

/// A member of an object, or JSON's null if it is absent. Of two with one name the last counts, as it does
/// for tinygltf.
const JsonValue& memberOf(const JsonValue& object, std::string_view key)
{
    static const JsonValue absent;
    const auto found = std::find_if(object.children.rbegin(), object.children.rend(),
                                    [key](const JsonValue& member) { return member.key == key; });
    return found == object.children.rend() ? absent : *found;
}

template <typename T>
T load(const void* bytes)
{
    T value{};
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

template <typename T>
float loadNumber(const unsigned char* bytes, bool normalized)
{
    const auto value = static_cast<float>(load<T>(bytes));
    return normalized ? std::max(value / static_cast<float>(std::numeric_limits<T>::max()), -1.0F) : value;
}

float numberAt(const unsigned char* bytes, int componentType, bool normalized)
{
    switch (componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return loadNumber<std::int8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return loadNumber<std::uint8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return loadNumber<std::int16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return loadNumber<std::uint16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return loadNumber<std::uint32_t>(bytes, false);
    default:
        return load<float>(bytes);
    }
}

std::string withoutEscapes(std::string_view uri)
{
    std::string name;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned char code = 0;
        const bool escaped =
            uri[at] == '%' && at + 2 < uri.size() &&
            std::from_chars(&uri[at + 1], &uri[at + 1] + 2, code, 16).ptr == &uri[at + 1] + 2;
        name += escaped ? static_cast<char>(code) : uri[at];
        at += escaped ? 2 : 0;
    }
    return name;
}

/// tinygltf takes a plus for a space.
std::string keyOf(std::string name)
{
    std::ranges::replace(name, '+', ' ');
    return name;
}

} // namespace

GltfDocument::GltfDocument(const std::filesystem::path& path, const FindBeside& find) : m_file(pathText(path))
{
    std::string bytes = readFile(path, limitMiB);
    m_binary = bytes.starts_with("glTF");
    if (m_binary) {
        constexpr std::size_t header = 20;
        const auto word = [&](std::size_t index) { return load<std::uint32_t>(&bytes[4 * index]); };
        if (bytes.size() < header || word(2) > bytes.size() || word(3) + header > word(2))
            fail("is cut short");
        if (word(1) != 2)
            fail("is glTF " + std::to_string(word(1)) + ", and only 2 can be read");
        const std::size_t rest = header + word(3);
        if (rest < word(2) && (rest + 8 > word(2) || rest + 8 + load<std::uint32_t>(&bytes[rest]) > word(2)))
            fail("is cut short in its binary chunk");
        m_json = parseJson(std::string_view(bytes).substr(header, word(3)), m_file, maxValues);
    } else {
        bytes = decodeText(bytes, m_file);
        m_json = parseJson(bytes, m_file, maxValues);
    }

    checkHeading();
    for (const auto& [where, list] : references)
        checkIndices(m_json, splitWords(where), "", list);
    gatherFiles(path.parent_path(), find);
    parse(bytes);
}

void GltfDocument::fail(const std::string& cause) const
{
    throw Error(m_file, cause);
}

void GltfDocument::fail(const JsonValue& at, const std::string& cause) const
{
    throw Error(m_file, m_binary ? 0 : at.line, cause);
}

void GltfDocument::fail(Part part, const std::string& cause) const
{
    const std::vector<JsonValue>& entries = memberOf(m_json, part.list).children;
    fail(part.index < entries.size() ? entries[part.index] : m_json,
         std::string(part.list) + "[" + std::to_string(part.index) + "] " + cause);
}

void GltfDocument::checkHeading() const
{
    static const std::vector known =
        splitWords("KHR_materials_unlit KHR_mesh_quantization KHR_texture_transform");
    const JsonValue& version = memberOf(memberOf(m_json, "asset"), "version");
    if (version.text.empty())
        fail("is no glTF file: it has no asset.version");
    if (!version.text.starts_with("2."))
        fail(version, "is glTF " + inQuotes(version.text) + ", and only 2 can be read");
    for (const JsonValue& extension : memberOf(m_json, "extensionsRequired").children) {
        if (std::ranges::find(known, extension.text) == known.end())
            fail(extension, "needs the extension " + inQuotes(extension.text) +
                                ", which is not supported; export without it");
    }
    for (const auto& reference : references) {
        const JsonValue& list = memberOf(m_json, reference.second);
        if (list.kind != JsonValue::Kind::Array && list.kind != JsonValue::Kind::Null)
            fail(list, std::string(reference.second) + " must be a list");
    }
}

void GltfDocument::checkIndices(const JsonValue& value, std::span<const std::string> steps,
                                const std::string& place, const std::string& list) const
{
    if (steps.empty()) {
        const std::size_t count = memberOf(m_json, list).children.size();
        if (value.kind != JsonValue::Kind::Number || value.number != std::floor(value.number))
            fail(value, place.substr(1) + " must be the index of one of the " + list);
        if (value.number < 0 || value.number >= static_cast<double>(count)) {
            fail(value, place.substr(1) + " is out of range: it is " + numberText(value.number) + ", and " +
                            list + " has " + std::to_string(count) + " entries");
        }
        return;
    }
    for (std::size_t index = 0; index < value.children.size(); ++index) {
        const JsonValue& child = value.children[index];
        const bool listed = value.kind == JsonValue::Kind::Array;
        if (steps.front() == "*" || steps.front() == child.key)
            checkIndices(child, steps.subspan(1),
                         place + (listed ? "[" + std::to_string(index) + "]" : "." + child.key), list);
    }
}

void GltfDocument::gatherFiles(const std::filesystem::path& folder, const FindBeside& find)
{
    std::size_t total = 0;
    for (const char* list : {"buffers", "images"}) {
        const std::vector<JsonValue>& entries = memberOf(m_json, list).children;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const std::string& uri = memberOf(entries[index], "uri").text;
            if (uri.empty() || uri.starts_with("data:"))
                continue;
            const std::string name = withoutEscapes(uri);
            try {
                if (name.find(':') != std::string::npos || name.starts_with('/'))
                    throw Error("only a path from the model's folder can be followed");
                total += (m_files[keyOf(name)] =
                              readFile(find ? find(name) : folder / pathFromText(name), limitMiB))
                             .size();
            } catch (const Error& error) {
                fail({list, index}, "is missing its file " + inQuotes(name) + ": " + error.what());
            }
            if (total > 4 * limitMiB << 20)
                fail("the files that it names exceed the limit of " + std::to_string(4 * limitMiB) + " MiB");
        }
    }
}

void GltfDocument::parse(std::string_view bytes)
{
    using Files = std::map<std::string, std::string>;
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(
        {[](const std::string& name, void* files) {
             return static_cast<Files*>(files)->contains(keyOf(name));
         },
         [](const std::string& name, void*) { return name; },
         [](std::vector<unsigned char>* out, std::string*, const std::string& name, void* files) {
             const std::string& content = static_cast<Files*>(files)->at(keyOf(name));
             out->assign(content.begin(), content.end());
             return true;
         },
         nullptr, &m_files});
    // Images are unpacked only if they are shown. tinygltf does not check the bounds of one in a buffer.
    loader.SetImageLoader(
        [](tinygltf::Image* image, int, std::string*, std::string*, int, int, const unsigned char* data,
           int size, void*) {
            if (image->bufferView < 0)
                image->image.assign(data, data + size);
            return true;
        },
        nullptr);

    std::string error;
    std::string warning;
    const auto size = static_cast<unsigned>(bytes.size());
    bool parsed = false;
    try {
        parsed = m_binary
                     ? loader.LoadBinaryFromMemory(&m_data, &error, &warning,
                                                   reinterpret_cast<const unsigned char*>(bytes.data()), size)
                     : loader.LoadASCIIFromString(&m_data, &error, &warning, bytes.data(), size, "");
    } catch (const std::exception& exception) {
        error = exception.what();
    }
    // It passes over a primitive or a channel that it cannot read, and says so only here.
    if (!parsed || !error.empty())
        fail("is not valid glTF: " + std::string(cutText(error.substr(0, error.find('\n')), 200)));
    m_files.clear();
}

std::span<const unsigned char> GltfDocument::view(int index) const
{
    const tinygltf::BufferView& part = m_data.bufferViews[index];
    const std::vector<unsigned char>& buffer = m_data.buffers[part.buffer].data;
    if (part.byteOffset > buffer.size() || part.byteLength > buffer.size() - part.byteOffset)
        fail({"bufferViews", static_cast<std::size_t>(index)}, "reaches past the end of its buffer");
    return std::span(buffer).subspan(part.byteOffset, part.byteLength);
}

void GltfDocument::unpack(Part part, int viewIndex, std::size_t offset, int componentType, bool normalized,
                          int width, std::span<float> out) const
{
    const int component = tinygltf::GetComponentSizeInBytes(componentType);
    if (component < 1 || component > 4 || componentType == TINYGLTF_COMPONENT_TYPE_INT || viewIndex < 0)
        fail(part, "has no valid componentType or bufferView");
    const std::span bytes = view(viewIndex);
    const std::size_t size = static_cast<std::size_t>(component) * width;
    const std::size_t stride = std::max(size, m_data.bufferViews[viewIndex].byteStride);
    const std::size_t count = out.size() / width;
    if (count > 0 && (offset > bytes.size() || (count - 1) * stride + size > bytes.size() - offset))
        fail(part, "reaches past the end of its bufferView");

    for (std::size_t index = 0; index < out.size(); ++index) {
        out[index] = numberAt(&bytes[offset + index / width * stride + index % width * component],
                              componentType, normalized);
        if (!std::isfinite(out[index]))
            fail(part, "holds a number that is not finite");
    }
}

std::vector<float> GltfDocument::numbers(int accessor, int least, int most)
{
    if (accessor < 0)
        fail("is not valid glTF: an accessor is missing");
    const tinygltf::Accessor& source = m_data.accessors[accessor];
    const Part part{"accessors", static_cast<std::size_t>(accessor)};
    const int width = tinygltf::GetNumComponentsInType(source.type);
    if (width < least || width > most)
        fail(part, "has " + std::to_string(width) + " numbers to an element, where " + std::to_string(most) +
                       " are needed");
    if (source.count > maxNumbers || (m_numbersRead += source.count * most) > maxNumbers)
        fail(part, "takes the file past the limit of " + std::to_string(maxNumbers) + " numbers");

    std::vector<float> values(source.count * width);
    if (source.bufferView >= 0)
        unpack(part, source.bufferView, source.byteOffset, source.componentType, source.normalized, width,
               values);
    if (const auto& sparse = source.sparse; sparse.isSparse) {
        std::vector<float> places(std::min<std::size_t>(sparse.count, source.count));
        std::vector<float> changed(places.size() * width);
        unpack(part, sparse.indices.bufferView, sparse.indices.byteOffset, sparse.indices.componentType,
               false, 1, places);
        unpack(part, sparse.values.bufferView, sparse.values.byteOffset, source.componentType,
               source.normalized, width, changed);
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (places[index] < 0 || places[index] >= static_cast<double>(source.count))
                fail(part, "has a sparse index out of range");
            std::copy_n(&changed[index * width], width,
                        &values[static_cast<std::size_t>(places[index]) * width]);
        }
    }
    if (width == most)
        return values;

    std::vector<float> filled(source.count * most, 1);
    for (std::size_t index = 0; index < source.count; ++index)
        std::copy_n(&values[index * width], width, &filled[index * most]);
    return filled;
}

Image GltfDocument::image(std::size_t index) const
{
    const tinygltf::Image& source = m_data.images[index];
    const std::span<const unsigned char> bytes =
        source.bufferView >= 0 ? view(source.bufferView) : source.image;
    try {
        return decodeImage(bytes, largestImage);
    } catch (const Error& error) {
        fail({"images", index}, error.what());
    }
}

} // namespace lapidary
