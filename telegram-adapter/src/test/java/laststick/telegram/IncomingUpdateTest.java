package laststick.telegram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IncomingUpdateTest {
    private static final String NEXT = """
            {"update_id": 8, "inline_query": {"id": "q", "query": "rows", "offset": "",
                "from": {"id": 1, "is_bot": false, "first_name": "Ada"}}}""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"update_id\": 7, \"message\": {\"chat\": [[{\"update_id\": 1}]], \"text\": \"hi\"}}",
                "{\"message\": {\"message_id\": \"seven\", \"entities\": [{}]}, \"update_id\": 7}",
                "{\"update_id\": 7, \"message\": {\"message_id\": 99999999999}}",
                "{\"update_id\": 7, \"callback_query\": 5}",
                "{\"update_id\": 7, \"message\": {\"from\": {}}}"
            })
    void anOddUpdateKeepsItsIdAndSparesTheNext(String odd) throws IOException {
        IncomingUpdate[] batch = read("[" + odd + ", " + NEXT + "]");

        assertThat(batch).extracting(IncomingUpdate::id).containsExactly(7, 8);
        assertThat(batch[0].unreadableAt()).isNotNull();
        assertThat(batch[1].unreadableAt()).isNull();
        assertThat(batch[1].update().getInlineQuery().getQuery()).isEqualTo("rows");
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "5", "[{}]", "{}", "{\"update_id\": {}}"})
    void whatIsNoUpdateHasNoId(String other) throws IOException {
        assertThat(read("[" + other + ", " + NEXT + "]"))
                .extracting(IncomingUpdate::hasId)
                .containsExactly(false, true);
    }

    @Test
    void aBatchThatIsCutShortFailsAtEveryLength() {
        String whole = "[" + NEXT + "]";
        for (int length = 0; length < whole.length(); length++) {
            String cut = whole.substring(0, length);
            assertThatThrownBy(() -> read(cut)).isInstanceOf(IOException.class);
        }
    }

    private static IncomingUpdate[] read(String json) throws IOException {
        return ApiJson.MAPPER.readValue(json, IncomingUpdate[].class);
    }
}
