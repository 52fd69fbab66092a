#include "ognivo/opt/passes/text_tables.hpp"

#include <algorithm>
#include <optional>

#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/quote.hpp"

namespace ognivo::opt {
namespace {

using Bytes = std::vector<Byte>;

bool is_ascii(char letter) {
    return to_byte(letter) < 0x80;
}

// In UTF-8 a Cyrillic letter is 1101000x 10yyyyyy. Here it is 1yyyyyyx.
bool starts_cyrillic(char first) {
    return (to_byte(first) & 0xFE) == kFirstCyrillicByte;
}

// Nothing if the loop cannot print the text.
std::optional<Bytes> encode(Routine loop, const std::string& text) {
    if (loop == Routine::Print) return Bytes(text.begin(), text.end());
    Bytes bytes;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const int letter = to_byte(text[i]);
        const int next = to_byte(text[i + 1]);
        if (loop == Routine::PrintPacked && is_ascii(text[i])) {
            bytes.push_back(to_byte(2 * letter + (i + 1 < text.size() ? 1 : 0)));
        } else if (is_ascii(text[i]) && letter != 0) {
            bytes.push_back(to_byte(letter));
        } else if (loop == Routine::PrintCyrillic && starts_cyrillic(text[i]) &&
                   next >> 6 == 0b10) {
            bytes.push_back(to_byte(0x80 | next << 1 | (letter & 1)));
            ++i;
        } else {
            return std::nullopt;
        }
    }
    if (loop == Routine::PrintCyrillic) bytes.push_back(0);
    return bytes;
}

Object table_for(Routine loop, std::span<const std::string> texts) {
    Object table{.name = "text"};
    for (const std::string& text : texts)
        table.comment += (table.comment.empty() ? "" : " ") + quote(text);
    if (loop == Routine::PrintPacked) table.comment += ", as 2 * letter + (1 if more follows)";
    if (loop == Routine::PrintCyrillic) table.comment += ", a byte for each letter";

    // The longest go first, so that others can be found in their ends. Plain texts stay in their
    // order, since each ends where the next starts.
    std::vector<std::string> in_order(texts.begin(), texts.end());
    if (loop != Routine::Print)
        std::ranges::stable_sort(in_order, std::greater{}, &std::string::size);
    for (const std::string& text : in_order) {
        const Bytes bytes = encode(loop, text).value();
        if (loop != Routine::Print && std::ranges::search(table.initial, bytes)) continue;
        table.initial.insert(table.initial.end(), bytes.begin(), bytes.end());
    }
    return table;
}

bool wants_cyrillic_loop(Context& context) {
    constexpr int kFewestLetters = 10;
    constexpr int kLettersThatPay = 20;  // For the loop's greater length.
    int letters = 0;
    for (const std::string& text : context.module.texts) {
        context.module.functions[kMain].meter.spend(text.size());
        letters += static_cast<int>(std::ranges::count_if(text, starts_cyrillic));
    }
    return letters >= kFewestLetters &&
           context.choices.agree({Topic::PackText, static_cast<int>(Routine::PrintCyrillic)}, false,
                                 letters >= kLettersThatPay);
}

}  // namespace

Routine loop_for(Context& context, std::span<const std::string> texts) {
    const auto prints_all = [&](Routine loop) {
        return std::ranges::all_of(
            texts, [&](const std::string& text) { return encode(loop, text).has_value(); });
    };
    if (prints_all(Routine::PrintCyrillic) && wants_cyrillic_loop(context))
        return Routine::PrintCyrillic;
    return prints_all(Routine::PrintPacked) ? Routine::PrintPacked : Routine::Print;
}

Instruction print_from_table(Module& module, Routine loop, const std::string& text,
                             OriginId origin) {
    const Value start = table_of(module, table_for(loop, {&text, 1}));
    const Value end = loop == Routine::Print ? start.plus(count_of(text)) : Value{};
    return {Op::Print, {start, end}, static_cast<int>(loop), origin};
}

void print_one_of(Context& context, Writer& writer, std::span<const std::string> texts,
                  Value index) {
    const Routine loop = loop_for(context, texts);
    const Object pool = table_for(loop, texts);
    const Value first = table_of(context.module, pool);
    Object starts{.name = "texts", .points_into = first.object()};
    int place = 0;
    for (const std::string& text : texts) {
        const Bytes bytes = encode(loop, text).value();
        if (loop != Routine::Print) {
            place = static_cast<int>(std::ranges::search(pool.initial, bytes).begin() -
                                     pool.initial.begin());
        }
        starts.initial.push_back(first.plus(place).number);
        place += count_of(bytes);
    }
    if (loop == Routine::Print) starts.initial.push_back(first.plus(place).number);

    const Value entry = writer.emit(Op::Add, index, table_of(context.module, std::move(starts)));
    const Value start = writer.emit(Op::Load, entry, {}, kTables);
    const Value end =
        loop == Routine::Print
            ? writer.emit(Op::Load, writer.emit(Op::Add, entry, number(1)), {}, kTables)
            : Value{};
    writer.emit(Op::Print, start, end, static_cast<int>(loop));
}

}  // namespace ognivo::opt
