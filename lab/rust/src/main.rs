//! The lab's program for the Rust SDK. lab/contract.ts describes its commands.

mod client;
mod server;

use serde_json::{Value, from_str, json};
use tokio::io::{AsyncBufReadExt, BufReader, stdin};

type Reply = Result<Value, Box<dyn std::error::Error>>;

#[tokio::main]
async fn main() -> std::io::Result<()> {
    let mut lines = BufReader::new(stdin()).lines();
    while let Some(line) = lines.next_line().await? {
        let reply = answer(&line).await;
        println!("{}", reply.unwrap_or_else(|error| json!({ "error": error.to_string() })));
    }
    Ok(())
}

async fn answer(line: &str) -> Reply {
    match from_str::<Value>(line)?["command"].as_str().unwrap_or_default() {
        "read" => client::read(from_str(line)?).await,
        "call" => client::call(from_str(line)?).await,
        "serve" => server::serve(from_str(line)?).await,
        other => Err(format!("This SDK cannot {other}.").into()),
    }
}
