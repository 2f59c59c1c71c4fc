//! The level deals that come with some rulesets.

use quadradomino_bots::ready_even_deal;
use quadradomino_rules::Rules;
use quadradomino_table::{Moment, Order, Table};
use serde_json::{Value, json};

fn order(order: Value) -> Order {
    serde_json::from_value(order).unwrap()
}

#[test]
fn an_even_table_and_its_rematch_take_ready_deals_and_nothing_else_does() {
    let (rules, now) = (Rules::named("14").unwrap(), Moment::at(0));
    let ready: Vec<_> = (0..1000).map(|choice| rules.deal(ready_even_deal(&rules, choice).unwrap())).collect();
    for (even, entropy) in [(true, 1), (true, 2), (false, 1)] {
        let setup = order(json!({"game": "14", "even": even, "local": true})).into_setup([entropy; 32], now);
        let mut table = Table::new(setup.unwrap()).unwrap();
        table.apply(&table.join(1, "", "key", now).unwrap()).unwrap();
        let (rematch, _) = table.rematch("key", "next", Some([entropy + 9; 32]), now).unwrap();
        assert_eq!([table.setup(), &rematch].map(|setup| ready.contains(setup.deal())), [even; 2]);
        assert!(rematch.deal() != table.setup().deal() && json!(table.view(now))["chosen_deal"] == false);
    }
    let with_secrets = order(json!({"game": "7", "even": true})).into_setup([1; 32], now).unwrap();
    assert_eq!(with_secrets.deal(), &Rules::named("7").unwrap().deal_from_entropy([1; 32]));
}
